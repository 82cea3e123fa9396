"""Folders, files and libraries of the machine."""
