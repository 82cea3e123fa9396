"""Kingdomino, by Bruno Cathala, and its solo variants."""
