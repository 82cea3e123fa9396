"""The page on which Kingdomino is played, or tracked at a real table."""
