"""What the operator sees and says: metrics, activity by day, and notices."""
