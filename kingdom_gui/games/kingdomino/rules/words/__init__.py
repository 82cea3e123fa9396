"""The rules, the moves and the refusals, in sentences."""
