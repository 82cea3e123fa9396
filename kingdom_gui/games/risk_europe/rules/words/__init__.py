"""The rules, their open readings and the changes of a round, in a player’s words."""
