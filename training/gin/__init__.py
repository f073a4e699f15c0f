"""Trains the gin Expert and the Master by play: `python -m training.gin`."""
