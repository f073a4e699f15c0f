from django.dispatch import Signal

# Sent with `club` and `player` when a member leaves or is removed, while both are locked.
member_left = Signal()
