from django.dispatch import Signal

# The standings of `player` are being rebuilt. Receivers return those of the boards they keep.
rebuilding = Signal()
