"""The parts of the window that know no game."""
