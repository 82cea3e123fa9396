"""Widgets that tell the player what to do next."""
