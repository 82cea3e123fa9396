"""Theme, colours, fonts, art and motion."""
