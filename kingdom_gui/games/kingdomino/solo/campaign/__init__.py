"""The shipped challenges, and how far the player has come in them."""
