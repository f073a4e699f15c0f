"""Finds a true claim for why one Indian move is better than another, if there is one."""

from games.bots import common_claims
from games.bots.advice import Claim
from games.bots.card_count import CardCount
from games.bots.indian import claims, turns
from games.bots.meld_pairs import near_cards, near_taken, pairs_for
from games.bots.tracking import Tracker
from games.rules import moves
from games.rules.cards import Card, Cards, by_rank, without
from games.rules.errors import Fault
from games.rules.indian.counting import HandCounter
from games.rules.indian.variant import IndianView
from games.rules.moves import Action, Move
from games.rules.state import MAX_TURNOVERS, MAX_TURNS, Phase


def compare(view: IndianView, better: Move, other: Move) -> Claim | None:
    """The first difference between the two moves that favours `better`."""
    if view.phase is not Phase.DRAW:
        if Action.DECLARE in (better.action, other.action):
            return describe(view, better)
        is_spent = not view.stock_size and view.turnovers == MAX_TURNOVERS
        if is_spent or view.turns + 1 >= MAX_TURNS:  # Any discard ends the hand void.
            return None
        return _for_discarding(view, better.cards[0], other.cards[0])
    if better == moves.DROP:
        return _for_dropping(view)
    if better == moves.DRAW_STOCK and not view.count:
        return claims.AllMelded()
    if better == moves.DRAW_DISCARD and (claim := _for_taking(view, view.pile[-1])):
        return claim
    if other == moves.DROP:
        return _for_playing_on(view)
    return _for_leaving(view, view.pile[-1]) if better == moves.DRAW_STOCK else None


def describe(view: IndianView, move: Move) -> Claim | None:
    """What the move does, set against no other."""
    return claims.Declares(move.cards[0]) if move.action is Action.DECLARE else None


def live_draws(hand: Cards, view: IndianView) -> Cards:
    """The cards, jokers aside, that may be in the stock and would meld with two of the hand's."""
    natural, drawable = _natural(hand, view), CardCount(view, (view.cut,)).drawable.elements()
    return by_rank(
        c for c in drawable if c not in view.wild and c not in hand and _melds(c, natural)
    )


def _for_dropping(view: IndianView) -> Claim | None:
    if turns.drop_wins_match(view):
        return claims.DropWinsMatch(view.drop_price)
    return (
        claims.DropIsCheaper(view.drop_price, view.count) if view.count > view.drop_price else None
    )


def _for_playing_on(view: IndianView) -> Claim | None:
    price, counter = view.drop_price, HandCounter(view.hand, view.cut)
    if not turns.can_afford_drop(view) and (view.rules.is_pool or len(view.scores) == 2):
        return claims.DropLosesMatch(price)
    if view.count < price:
        return claims.CountIsLower(price, view.count)
    if _lacks(counter) is not Fault.NEEDS_PURE_SEQUENCE:
        return claims.HoldsPure(price)
    if jokers := len(view.hand) - len(_natural(view.hand, view)):
        return claims.HoldsJokers(price, jokers)
    draws = len(live_draws(view.hand, view))
    return claims.HasDraws(price, draws) if draws else None


def _for_taking(view: IndianView, card: Card) -> Claim | None:
    held = (*view.hand, card)
    counter = HandCounter(held, view.cut)
    if set(counter.declarations()) & set(view.hand):
        return claims.UpcardDeclares(card)
    if card in view.wild:
        return claims.UpcardIsWild(card)
    if _lacks(counter, card) is Fault.NEEDS_PURE_SEQUENCE is not _lacks(counter):
        return claims.UpcardMakesPure(card)
    if _melds(card, _natural(view.hand, view)):
        return claims.UpcardMelds(card)
    if counter.count() < view.count:
        return claims.UpcardLowersCount(card, view.count, counter.count())
    before = len(live_draws(view.hand, view))
    after = max(len(live_draws(without(held, [each]), view)) for each in view.hand)
    return common_claims.UpcardAddsDraws(card, before, after) if after > before else None


def _for_leaving(view: IndianView, card: Card) -> Claim | None:
    if card in view.wild:
        return None
    if not _melds(card, view.hand):
        return claims.UpcardNoMeld(card)
    counter = HandCounter((*view.hand, card), view.cut)
    if _lacks(counter) is Fault.NEEDS_PURE_SEQUENCE:
        return claims.UpcardOnlySet(card)
    return claims.UpcardSparesNothing(card) if counter.count() >= view.count else None


def _for_discarding(view: IndianView, card: Card, other: Card) -> Claim | None:
    if card in view.wild:
        return None
    if other in view.wild:
        return claims.KeepsWild(other)
    counter = HandCounter(view.hand, view.cut)
    if _lacks(counter, other) is Fault.NEEDS_PURE_SEQUENCE is not _lacks(counter, card):
        return claims.KeepsPure(other)
    count, other_count = counter.count(card), counter.count(other)
    breaks_meld = other_count > counter.count() and count < other_count
    if not breaks_meld and (claim := _for_the_cards_kept(view, card, other)):
        return claim
    if count < other_count:
        return claims.LowerCount(card, count, other, other_count)
    if taken := near_taken(card, other, Tracker(view).taken[turns.rivals(view)[0]]):
        return common_claims.NearTaken(other, taken)
    left, other_left = counter.unmelded_points(card), counter.unmelded_points(other)
    if left < other_left:
        return claims.LessUnmelded(card, left, other, other_left)
    near, other_near = (len(near_cards(each, view.hand)) for each in (card, other))
    return claims.MoreNeighbours(card, near, other, other_near) if near < other_near else None


def _for_the_cards_kept(view: IndianView, card: Card, other: Card) -> Claim | None:
    kept, instead = (len(live_draws(without(view.hand, [each]), view)) for each in (card, other))
    if kept > instead:
        return common_claims.MoreDraws(card, kept, other, instead)
    if near_cards(other, _natural(view.hand, view)) and not near_cards(card, view.hand):
        return claims.HasPartner(card, other)
    return claims.SpareTwin(card) if view.hand.count(card) > view.hand.count(other) else None


def _natural(hand: Cards, view: IndianView) -> Cards:
    return tuple(card for card in hand if card not in view.wild)


def _melds(card: Card, hand: Cards) -> bool:
    return any(one in hand and other in hand for one, other in pairs_for(card))


def _lacks(counter: HandCounter, thrown: Card | None = None) -> object:
    lack = counter.missing(thrown)
    return lack and lack.fault
