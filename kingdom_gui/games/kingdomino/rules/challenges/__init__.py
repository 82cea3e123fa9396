"""What a challenge sets: its goals and its half-built start."""
