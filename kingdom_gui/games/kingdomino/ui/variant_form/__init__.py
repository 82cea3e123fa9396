"""The form for a Kingdomino variant."""
