from django.dispatch import Signal

# Sent with `hand`, once all of the move is saved.
# That is still inside the transaction, so a hand and its score are kept together or not at all.
hand_finished = Signal()

# Sent with `match` and its `participants`, once its ending is saved, and before the commit.
match_ended = Signal()
