"""The moderators' pages in the Django admin."""
