"""The steps and draws that options add to a game: a task for each, and what shows them."""
