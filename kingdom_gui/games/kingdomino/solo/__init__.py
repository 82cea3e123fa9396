"""What brings a solo player back: the campaign and the puzzles."""
