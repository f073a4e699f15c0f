"""Trains the gin Expert by self-play: `python -m training.gin`."""
