"""Endings to solve, with every remaining domino face up."""
