"""The history of finished games, and stepping through one."""
