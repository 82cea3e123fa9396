"""The commands. Each module holds one, named `command`."""
