"""How the player is getting on: charts, achievements, and puzzles from their own mistakes."""
