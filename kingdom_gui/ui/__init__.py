"""The window, its pages and everything else that uses Qt."""
