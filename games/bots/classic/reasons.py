"""Finds a true claim for why one Classic move is better than another, if there is one."""

from games.bots import common_claims
from games.bots.advice import Claim
from games.bots.card_count import CardCount
from games.bots.classic import claims
from games.bots.classic.layouts import (
    LADDER,
    completing,
    extensions,
    goes_out,
    layouts,
    openings,
    rummy_is_on,
    table_of,
)
from games.bots.classic.memory import Memory
from games.rules.cards import VALUE, Card, Cards, total, without
from games.rules.classic.variant import ClassicView
from games.rules.melding.melds import as_meld, melds_in
from games.rules.moves import Action, Move
from games.rules.state import MAX_TURNOVERS, MAX_TURNS, Phase

_NOTABLY_SAFER = 0.1


def compare(view: ClassicView, better: Move, other: Move) -> Claim | None:
    """The first difference between the two moves that favours `better`."""
    if view.phase is Phase.DRAW:
        return _for_taking(view) if better.action is Action.DRAW_DISCARD else _for_leaving(view)
    if better.action is not Action.DISCARD:
        return _for_laying(view, better, other)
    if _discard_voids(view):
        return None
    if other.action is Action.DISCARD:
        return _for_discarding(view, better.cards[0], other.cards[0])
    # Going out now is Rummy too, so holding back keeps nothing that it would lose.
    keeps_rummy = rummy_is_on(view) and _fewest_left(view, other)
    return claims.KeepsRummy(better.cards[0]) if keeps_rummy else None


def describe(view: ClassicView, move: Move) -> Claim | None:
    """What the move does, set against no other."""
    if view.phase is Phase.DRAW:
        return None
    if move.action is not Action.DISCARD:
        if not _fewest_left(view, move):
            return claims.GoesOut(*_laying(view, move), rummy=view.to_move not in view.opened)
        return None if _discard_voids(view) else _lays_points(view, move)
    if len(view.hand) == 1:
        return claims.LastCard(move.cards[0])
    draws = _live_draws(without(view.hand, move.cards), view, _count(view))
    return claims.Keeps(move.cards[0], draws) if draws and not _discard_voids(view) else None


def _for_leaving(view: ClassicView) -> Claim | None:
    card = view.pile[-1]
    hand = (*view.hand, card)
    # A card that goes out as the discard is of use too, though it is never laid.
    if _can_play(card, hand, view) or goes_out(hand, table_of(view)):
        return None
    return claims.UpcardUnplayable(card, _live_draws(view.hand, view, _count(view)))


def _for_taking(view: ClassicView) -> Claim | None:
    card = view.pile[-1]
    hand = (*view.hand, card)
    if goes_out(hand, table_of(view)):
        return claims.UpcardGoesOut(card)
    if meld := _meld_needing(card, hand):
        return claims.UpcardPlays(meld, card, lays_off=False)
    if meld := _meld_taking(card, view):
        return claims.UpcardPlays(meld, card, lays_off=True)
    if _discard_voids(view):
        return None
    count = _count(view)
    before = _live_draws(view.hand, view, count)
    after = max(_live_draws(without(hand, [each]), view, count) for each in view.hand)
    return common_claims.UpcardAddsDraws(card, before, after) if after > before else None


def _for_laying(view: ClassicView, better: Move, other: Move) -> Claim | None:
    meld, layoff = _laying(view, better)
    left, instead = _fewest_left(view, better), _fewest_left(view, other)
    if not left:
        rummy = view.to_move not in view.opened
        return claims.GoesOut(meld, layoff, rummy) if instead else None
    if _discard_voids(view):
        return None
    if other.action is not Action.DISCARD:
        return claims.LaysMore(meld, layoff, left) if left < instead else None
    thrown = other.cards[0]
    if better.cards.count(thrown) == view.hand.count(thrown):  # else a twin would do instead
        return claims.UsesCard(meld, layoff, thrown)
    return _lays_points(view, better)


def _for_discarding(view: ClassicView, card: Card, other: Card) -> Claim | None:
    hand, fitting, count = view.hand, openings(table_of(view)), _count(view)
    next_holds = view.hand_sizes[(view.to_move + 1) % len(view.hand_sizes)]
    if next_holds == 1 and other in fitting and card not in fitting:
        return claims.HandsOver(other)
    made = _meld_needing(other, hand)
    meld = made or (_meld_taking(other, view) if hand.count(other) == 1 else None)
    if meld and not _can_play(card, hand, view):
        return claims.SpareCard(meld, card, other, lays_off=not made)
    kept, instead = (_live_draws(without(hand, [each]), view, count) for each in (card, other))
    if kept > instead:
        return common_claims.MoreDraws(card, kept, other, instead)
    if count.may_be_safer(card, other, LADDER):
        memory = Memory(view)
        if memory.wanted(other) > memory.wanted(card) + _NOTABLY_SAFER:
            return common_claims.Safer(card, other)
    if VALUE[card] > VALUE[other]:
        return claims.ShedsMore(card, VALUE[card], other, VALUE[other])
    return None


def _count(view: ClassicView) -> CardCount:
    return CardCount(view, sum(table_of(view), ()))


def _discard_voids(view: ClassicView) -> bool:
    """Unless it goes out."""
    spent = not view.stock_size and view.turnovers == MAX_TURNOVERS
    return spent or view.turns + 1 >= MAX_TURNS


def _laying(view: ClassicView, move: Move) -> tuple[Cards, Card | None]:
    """The meld that the move lays or joins, and the card that joins it."""
    if move.meld:
        return view.melds[move.meld - 1].cards, move.cards[0]
    return as_meld(move.cards) or move.cards, None


def _lays_points(view: ClassicView, move: Move) -> Claim:
    return claims.LaysPoints(*_laying(view, move), total(move.cards))


def _fewest_left(view: ClassicView, move: Move) -> int:
    """The fewest cards that a turn can end with, if this move is its next."""
    kept, table = without(view.hand, move.cards), list(table_of(view))
    if move.action is Action.DISCARD:
        return len(kept)
    meld, layoff = _laying(view, move)
    if layoff:
        table.remove(meld)
        meld = extensions(meld)[layoff]
    return len(layouts(kept, (*table, meld))[-1].kept) - 1


def _meld_needing(card: Card, hand: Cards) -> Cards | None:
    """The longest meld that leaves a discard, and that one copy fewer of the card would spoil."""
    copies = hand.count(card)
    melds = (m for m in melds_in(hand) if m.count(card) == copies and len(m) < len(hand))
    return max(melds, key=len, default=None)


def _meld_taking(card: Card, view: ClassicView) -> Cards | None:
    return next((meld for meld in table_of(view) if card in extensions(meld)), None)


def _can_play(card: Card, hand: Cards, view: ClassicView) -> bool:
    """In this turn, perhaps after laying other cards first."""
    return any(way.kept.count(card) < hand.count(card) for way in layouts(hand, table_of(view)))


def _live_draws(hand: Cards, view: ClassicView, count: CardCount) -> int:
    useful = set(openings(table_of(view)))
    if len(hand) > 2:  # a smaller hand would have nothing left to discard
        useful |= {
            card
            for card in completing(hand)
            if card not in hand or _meld_needing(card, (*hand, card))
        }
    return sum(count.drawable[card] for card in useful)
