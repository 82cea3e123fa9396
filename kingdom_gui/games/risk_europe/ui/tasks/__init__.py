"""One task for each thing that the game can ask of the player."""
