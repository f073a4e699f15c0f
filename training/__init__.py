"""Seeded scripts that make the computer players' weights."""
