"""Making variants, and installing those of others."""
