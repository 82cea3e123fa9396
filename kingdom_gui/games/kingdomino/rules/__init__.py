"""Kingdomino's rules."""
