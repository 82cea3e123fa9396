"""Controls for set-up pages, settings and other forms."""
