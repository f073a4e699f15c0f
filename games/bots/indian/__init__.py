"""Players and a coach for Indian Rummy."""
