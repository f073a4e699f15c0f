"""The same hand with the cards that one seat has not seen dealt another way."""

from dataclasses import fields, replace
from itertools import islice

from games.rules.cards import DECK, JOKER, faces


def _with_other_cards(event, face_up, another):
    """Changes each card, in any field of the event, that had never been face up."""

    def changed(value):
        if isinstance(value, tuple):
            return tuple(map(changed, value))
        return another() if value in (*DECK, JOKER) and value not in face_up else value

    return replace(
        event, **{each.name: changed(getattr(event, each.name)) for each in fields(event)}
    )


def with_unseen_permuted(state, seat, rng):
    """Shuffles the stock with the other hands, and changes what the others drew to match.

    It goes by what has been face up, and not by the kind of move or the event's own flag.
    """
    others = [other for other in range(len(state.hands)) if other != seat]
    unseen = [*state.stock, *(card for other in others for card in state.hands[other])]
    rng.shuffle(unseen)
    dealer = iter(unseen)
    hands = tuple(
        held if owner == seat else tuple(islice(dealer, len(held)))
        for owner, held in enumerate(state.hands)
    )
    log, face_up = [], {state.first_upcard, *state.rules.never_held}
    for event in state.log:
        own = event.seat == seat
        # A whole pile was all face up once, though the deal may have laid some of it.
        face_up.update(event.taken if event.move.then else ())
        log.append(event if own else _with_other_cards(event, face_up, lambda: rng.choice(unseen)))
        face_up.update(faces(event.move.cards))
    # Whether the mover held the twin of a card it took is its own secret.
    taken = state.taken if seat == state.to_move else rng.choice([None, *unseen])
    return replace(state, hands=hands, stock=tuple(dealer), log=tuple(log), taken=taken)
