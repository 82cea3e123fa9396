"""Scoring a real kingdom from a photo."""
