"""Making, keeping and sharing the user's own rulesets."""
