"""The computer players of Classic Rummy, and its coach."""
