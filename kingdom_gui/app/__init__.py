"""The program around the games: the window, the start page, the history and the workshop."""
