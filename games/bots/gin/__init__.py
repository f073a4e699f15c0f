"""The computer players and the coach of the three gin games."""
