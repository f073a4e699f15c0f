from django.dispatch import Signal

# Sent with `ratings`, the Rating rows just saved, and `match` unless a moderator changed them.
# A match's table is locked by then, so a receiver may lock a player only after the commit.
ratings_changed = Signal()
