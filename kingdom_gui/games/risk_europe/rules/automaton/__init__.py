"""What an automaton does and why: the solo variant, rule for rule."""
