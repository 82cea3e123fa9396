"""The pages that every game has: set-up, play and the result."""
