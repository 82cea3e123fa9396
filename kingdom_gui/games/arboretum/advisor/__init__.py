"""Arboretum's computer players."""
