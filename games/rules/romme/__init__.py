"""German Rommé, and French Rami on the same engine."""
