"""How the apps above this one take part in a player's life, without it importing them."""

from django.dispatch import Signal

# `guest` is about to be deleted: hand what it owns to `account`. Sent inside the transaction.
merging = Signal()
# `player` has absorbed a guest, or now shows differently on the boards. Inside the transaction.
changed = Signal()
# Receivers return a Section of the profile of `player`, as `request` may see it.
describing = Signal()
# Receivers return {file name: text} for the download of all that `player` has stored.
exporting = Signal()
