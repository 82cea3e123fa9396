"""The campaign in the window: its map, its card, and the page of a challenge."""
