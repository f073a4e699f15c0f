"""What the bots of Classic and Rummy 500 share, good under any house rule."""
