"""Kingdoms made by hand: the editor's and the score sheet's model."""
