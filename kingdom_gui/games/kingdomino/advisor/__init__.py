"""Computer players and hints. They are given a state, so none can see the order of the stack."""
