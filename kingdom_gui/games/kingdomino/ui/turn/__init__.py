"""One turn on the mat: what is asked of the player, and the gestures that answer it."""
