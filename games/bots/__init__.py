"""Computer players, the Par search and the review. Free of Django."""
