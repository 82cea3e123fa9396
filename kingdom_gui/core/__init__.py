"""What every game shares: rulesets, records, undo, saving and deal numbers."""
