"""Going over a finished game with its advisor."""
