"""The move list, in which a mistake is corrected."""
