"""Finds solutions for challenges."""
