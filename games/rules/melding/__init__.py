"""What Classic and Rummy 500 share: melds that are laid face up, and lay-offs."""
