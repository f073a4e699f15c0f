"""Classic Canasta, for two players or two sides of two."""
