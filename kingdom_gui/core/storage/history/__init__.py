"""The finished games, and the index that makes their statistics quick."""
