"""The same hand with the cards that one seat has not seen dealt another way."""

from dataclasses import replace
from itertools import islice

from games.rules.moves import Action


def with_unseen_permuted(state, seat, rng):
    """Shuffles the stock with the other hands, and changes what the others drew to match."""
    others = [other for other in range(len(state.hands)) if other != seat]
    unseen = [*state.stock, *(card for other in others for card in state.hands[other])]
    rng.shuffle(unseen)
    dealer = iter(unseen)
    hands = tuple(
        held if owner == seat else tuple(islice(dealer, len(held)))
        for owner, held in enumerate(state.hands)
    )
    log = tuple(
        replace(event, drawn=rng.choice(unseen))
        if event.seat != seat and event.move.action is Action.DRAW_STOCK
        else event
        for event in state.log
    )
    # Whether the mover held the twin of a card it took is its own secret.
    taken = state.taken if seat == state.to_move else rng.choice([None, *unseen])
    return replace(state, hands=hands, stock=tuple(dealer), log=log, taken=taken)
