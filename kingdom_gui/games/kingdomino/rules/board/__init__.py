"""Squares, dominoes, the pieces on them, and kingdoms made of these."""
