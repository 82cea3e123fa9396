"""The move list, in which a slip is mended."""
