"""What a game is, and how its record is played through, undone and reported."""
