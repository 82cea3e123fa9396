"""How a game is written down: its record, a position and a move."""
