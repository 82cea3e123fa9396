"""What quests, giants and The Court can be expected to add to a kingdom’s score."""
