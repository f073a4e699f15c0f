"""The players and the coach of Rommé and Rami."""
