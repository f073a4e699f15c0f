"""The rules of the four games: pure, immutable and free of Django."""
