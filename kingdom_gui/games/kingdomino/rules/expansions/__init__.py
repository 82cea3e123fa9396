"""What the expansions’ boxes hold, read from rulesets/data when a game first asks."""
