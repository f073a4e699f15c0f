"""Players and a coach for Rummy 500."""
