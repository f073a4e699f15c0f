"""Finds a true claim for why one Indian move is better than another, if there is one."""

from games.bots.advice import Claim
from games.bots.indian import claims, turns
from games.bots.meld_pairs import near_cards, pairs_for
from games.rules import moves
from games.rules.cards import Card, Cards
from games.rules.errors import Fault
from games.rules.indian.counting import HandCounter
from games.rules.indian.variant import IndianView
from games.rules.moves import Action, Move
from games.rules.state import Phase


def compare(view: IndianView, better: Move, other: Move) -> Claim | None:
    """The first difference between the two moves that favours `better`."""
    if view.phase is not Phase.DRAW:
        if Action.DECLARE in (better.action, other.action):
            return describe(view, better)
        return _for_discarding(view, better.cards[0], other.cards[0])
    price, count = view.drop_price, view.count
    if better == moves.DROP:
        if turns.drop_wins_match(view):
            return claims.DropWinsMatch(price)
        return claims.DropIsCheaper(price, count) if count > price else None
    if better == moves.DRAW_DISCARD:
        return _for_taking(view, view.pile[-1])
    if other == moves.DROP:
        return claims.CountIsLower(price, count) if count < price else None
    card = view.pile[-1]
    return None if card in view.wild or _melds(card, view.hand) else claims.UpcardNoMeld(card)


def describe(view: IndianView, move: Move) -> Claim | None:
    """What the move does, set against no other."""
    return claims.Declares(move.cards[0]) if move.action is Action.DECLARE else None


def _for_taking(view: IndianView, card: Card) -> Claim | None:
    counter = HandCounter((*view.hand, card), view.cut)
    if set(counter.declarations()) & set(view.hand):
        return claims.UpcardDeclares(card)
    if card in view.wild:
        return claims.UpcardIsWild(card)
    if _has_pure(counter) and not _has_pure(counter, card):
        return claims.UpcardMakesPure(card)
    return claims.UpcardMelds(card) if _melds(card, _natural(view)) else None


def _for_discarding(view: IndianView, card: Card, other: Card) -> Claim | None:
    if card in view.wild:
        return None
    if other in view.wild:
        return claims.KeepsWild(other)
    counter = HandCounter(view.hand, view.cut)
    if _has_pure(counter, card) and not _has_pure(counter, other):
        return claims.KeepsPure(other)
    if near_cards(other, _natural(view)) and not near_cards(card, view.hand):
        return claims.HasPartner(card, other)
    count, other_count = counter.count(card), counter.count(other)
    return claims.LowerCount(card, count, other, other_count) if count < other_count else None


def _natural(view: IndianView) -> Cards:
    return tuple(card for card in view.hand if card not in view.wild)


def _melds(card: Card, hand: Cards) -> bool:
    return any(one in hand and other in hand for one, other in pairs_for(card))


def _has_pure(counter: HandCounter, thrown: Card | None = None) -> bool:
    lack = counter.missing(thrown)
    return not lack or lack.fault is not Fault.NEEDS_PURE_SEQUENCE
