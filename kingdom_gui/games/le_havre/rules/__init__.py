"""Le Havre's rules, with the dummy."""
