"""Turning a seat's view into what its templates show."""
