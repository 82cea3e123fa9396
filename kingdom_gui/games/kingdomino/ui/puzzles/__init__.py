"""Choosing an ending, and solving it."""
