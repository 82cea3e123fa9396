"""The pages of Le Havre."""
