"""Clubs, and tournaments: Swiss and duplicate."""
