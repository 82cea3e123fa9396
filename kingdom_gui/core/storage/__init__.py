"""What is kept in the program's folder: saves, settings and the history."""
