"""The advisor on the play page: computer seats and hints."""
