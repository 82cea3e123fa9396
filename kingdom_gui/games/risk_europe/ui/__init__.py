"""The pages of Risk Europe."""
