"""The database backend, and the private PostgreSQL that serves when no other is named."""
