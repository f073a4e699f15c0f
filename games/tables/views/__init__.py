"""HTTP for tables: each view asks `play` to act, and a presenter to show the outcome."""
