"""Widgets that the pages of every game share."""
