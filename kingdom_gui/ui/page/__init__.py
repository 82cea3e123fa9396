"""What every page stands on: the shell, commands, the session and the worker."""
