"""One folder for each game. They do not know each other."""
