"""What one card can do, where melds are laid on the table."""

from games.bots.card_count import CardCount
from games.bots.meld_pairs import pairs_for
from games.rules.cards import Card, Cards, by_rank, faces, meanings
from games.rules.melding.engine import MeldingView
from games.rules.melding.melds import fits, melds_in


def card_count(view: MeldingView) -> CardCount:
    return CardCount(view, faces(card for meld in view.melds for card in meld.cards))


def has_twins(view: MeldingView) -> bool:
    return view.rules.decks(len(view.hand_sizes)) > 1


def meld_taking(card: Card, view: MeldingView) -> Cards | None:
    """A meld on the table that the card fits, with each joker as what it stands for."""
    fitting = (each.cards for each in view.melds if fits(card, each.cards, view.rules.ace_high))
    return next(map(meanings, fitting), None)


def meld_needing(card: Card, hand: Cards, view: MeldingView) -> Cards | None:
    """The longest meld that may be laid, and that one copy fewer of the card would spoil."""
    copies, most = hand.count(card), len(hand) - view.rules.last_discard
    melds = melds_in(hand, view.rules.ace_high)
    return max(
        (m for m in melds if m.count(card) == copies and len(m) <= most), key=len, default=None
    )


def live_draws(hand: Cards, view: MeldingView) -> Cards:
    """The cards that may be in the stock, and would lay off or meld with no joker."""

    def is_live(card: Card) -> bool:
        pairs = pairs_for(card, view.rules.ace_high, has_twins(view))
        near = any(one in hand and other in hand for one, other in pairs)
        return bool(meld_taking(card, view) or (near and meld_needing(card, (*hand, card), view)))

    return by_rank(filter(is_live, card_count(view).drawable.elements()))
