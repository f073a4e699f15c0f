from django.dispatch import Signal

# Sent with `sitting` inside the transaction, so a hand and its score are saved together.
hand_finished = Signal()
