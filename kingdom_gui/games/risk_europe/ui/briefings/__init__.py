"""What the player is told of each turn, battle and round, as steps to tick off."""
