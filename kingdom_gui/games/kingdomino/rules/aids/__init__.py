"""Figures and choices that the window and the computer players show or weigh."""
