"""Positions with one move to find, and the playouts that show it to be right."""
