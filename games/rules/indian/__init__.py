"""Indian Rummy: thirteen cards, wild jokers, and nothing laid until someone declares."""
