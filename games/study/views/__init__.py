"""Puzzles, second tries, reviews and a player's history."""
