"""The rules of every game: pure, immutable and free of Django."""
