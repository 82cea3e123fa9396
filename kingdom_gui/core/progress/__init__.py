"""What carries from one game to the next. All of it is worked out from the history."""
