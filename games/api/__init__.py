"""The JSON interface, its tokens, and bot accounts."""
