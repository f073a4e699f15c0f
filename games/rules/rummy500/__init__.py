"""Rummy 500: Classic's melds, a fanned pile, and points for every card laid."""
