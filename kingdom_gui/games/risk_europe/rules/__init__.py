"""Risk Europe's rules, with the automatons."""
