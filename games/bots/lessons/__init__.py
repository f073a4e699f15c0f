"""A guided first hand for each family of games."""
