"""The named rivals, and games against them."""
