"""Canasta's players and coach."""
