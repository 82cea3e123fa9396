"""What any game's computer players share: advice, review, simulation and the worker."""
