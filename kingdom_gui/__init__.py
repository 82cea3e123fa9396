"""A desktop companion for solo Kingdomino, Arboretum, Le Havre and Risk Europe."""

__version__ = "0.2.0"
