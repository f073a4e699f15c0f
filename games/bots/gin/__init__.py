"""The computer players and the coach of the three gin games.

`training.gin` compiles the bitmask functions here with Numba, so they keep to ints, floats, flat
lists and named tuples.
"""
