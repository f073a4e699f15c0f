"""Noticing that PostgreSQL or Redis is away, failing fast meanwhile, and recovering."""
