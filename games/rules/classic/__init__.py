"""The Classic family: the first player to lay every card wins."""
