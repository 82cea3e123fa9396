"""Le Havre against a dummy that a ten-sided die steers."""
