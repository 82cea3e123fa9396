"""The kingdom editor and the score sheet."""
