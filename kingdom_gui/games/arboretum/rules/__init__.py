"""Arboretum's rules."""
