"""What concerns a whole player, and so calls down into every app."""
