"""Finds a true claim for why one gin move is better than another, if there is one."""

from functools import cached_property

from games.bots import common_claims
from games.bots.advice import Claim
from games.bots.card_count import CardCount
from games.bots.gin import claims
from games.bots.gin.master.judgement import reading_of
from games.bots.gin.master.weights import weights_for
from games.bots.gin.position import position_of
from games.bots.gin.shapes import POINTS, arrange, melders, places
from games.bots.gin.undercuts import undercutting_hand
from games.rules import moves
from games.rules.cards import BIT, DECK, RANKS, VALUE, Card, Cards, by_rank, from_mask, to_mask
from games.rules.gin.showdown import bonus_for
from games.rules.gin.state import DEAD_STOCK
from games.rules.gin.variant import GinView
from games.rules.moves import Action, Move
from games.rules.results import Outcome
from games.rules.state import MAX_TURNS, Phase

_NOTABLY_SAFER = 0.05
_FEW_DRAWS = 2  # more draws to gin than this are no argument for knocking


class _Hand:
    """Some cards held, and what one more from the stock could do for them."""

    def __init__(self, held: int, view: GinView, drawable: int) -> None:
        self.held, self._view, self._drawable = held, view, drawable
        self._arcade = not view.rules.knocks_by_discarding
        self.deadwood = arrange(held, self._arcade)[0]

    def swap(self, cards: int) -> "_Hand":
        """The hand after gaining those of the cards that it lacks, and losing the others."""
        return _Hand(self.held ^ cards, self._view, self._drawable)

    def after(self, move: Move) -> "_Hand":
        return self.swap(to_mask(move.cards))

    def _drawing(self, cards: int) -> list["_Hand"]:
        return [self.swap(1 << place) for place in places(cards & self._drawable)]

    @cached_property
    def live_cards(self) -> int:
        drawn = self._drawing(melders(self.held) & ~self.held)
        return sum(hand.held ^ self.held for hand in drawn if hand.deadwood <= self.deadwood)

    @property
    def live(self) -> int:
        return self.live_cards.bit_count()

    @cached_property
    def to_gin(self) -> int:
        # A hand that is gin already stays so whatever it draws and throws back.
        useful = melders(self.held) if self.deadwood else self._drawable
        return sum(hand.is_gin() for hand in self._drawing(useful))

    @cached_property
    def to_arcade_knock(self) -> int:
        limit = self._view.knock_limit
        useful = melders(self.held) if self.deadwood >= limit else self._drawable
        return sum(hand.deadwood <= limit for hand in self._drawing(useful))

    def is_gin(self) -> bool:
        """Of eleven cards. In Arcade they must all meld; elsewhere one may be discarded."""
        if self._arcade or not self.deadwood:
            return not self.deadwood
        spare = (place for place in places(self.held) if POINTS[place] >= self.deadwood)
        return any(not self.swap(1 << place).deadwood for place in spare)


def compare(view: GinView, better: Move, other: Move) -> Claim | None:
    """The first difference between the two moves that favours `better`."""
    count = CardCount(view)
    hand = _Hand(to_mask(view.hand), view, to_mask(count.drawable))
    if view.phase is Phase.DRAW:
        return _for_taking(view, hand) if better == moves.DRAW_DISCARD else _for_leaving(view, hand)
    if better.action is Action.KNOCK:
        return _for_knocking(view, hand, better, other)
    if other.action is Action.KNOCK:
        return _for_playing_on(view, hand, better, other, count)
    if _discard_voids(view):
        return None
    return _for_discarding(view, hand, better.cards[0], other.cards[0], count)


def describe(view: GinView, move: Move) -> Claim | None:
    """What the move does, set against no other."""
    if view.phase is Phase.DRAW:
        return None
    kept = _Hand(to_mask(view.hand), view, to_mask(CardCount(view).drawable)).after(move)
    if move.action is Action.KNOCK:
        return None if kept.deadwood else _gin(view, move)
    return None if _discard_voids(view) else claims.Leaves(move.cards[0], kept.deadwood, kept.live)


def live_draws(hand: Cards, view: GinView) -> Cards:
    """The cards that may be in the stock, and would meld without raising the deadwood."""
    drawable = to_mask(CardCount(view).drawable)
    return by_rank(from_mask(_Hand(to_mask(hand), view, drawable).live_cards))


def gin_bonus(view: GinView, move: Move) -> int:
    """For a knock that leaves no deadwood, before any doubling."""
    return bonus_for(Outcome.BIG_GIN if _is_big(view, move) else Outcome.GIN, view.rules)


def _is_big(view: GinView, move: Move) -> bool:
    return view.rules.knocks_by_discarding and not move.cards


def _gin(view: GinView, move: Move) -> Claim:
    kind = claims.BigGin if _is_big(view, move) else claims.Gin
    return kind(gin_bonus(view, move) * view.multiplier, doubled=view.multiplier > 1)


def _discard_voids(view: GinView) -> bool:
    spent = not view.rules.turns_pile_over and view.stock_size <= DEAD_STOCK
    return spent or view.turns + 1 >= MAX_TURNS


def _for_leaving(view: GinView, hand: _Hand) -> Claim | None:
    card = view.pile[-1]
    if not melders(hand.held) & BIT[card]:
        return claims.UpcardNoMeld(card, hand.live)
    return claims.UpcardDisplaces(card) if hand.swap(BIT[card]).deadwood > hand.deadwood else None


def _for_taking(view: GinView, hand: _Hand) -> Claim | None:
    card = view.pile[-1]
    taken = hand.swap(BIT[card])
    kept = [taken.swap(BIT[each]) for each in view.hand]
    lowest = min(each.deadwood for each in kept)
    if not taken.deadwood or (view.rules.knocks_by_discarding and not lowest):
        return claims.UpcardMakesGin(card)
    if not view.rules.knocks_by_discarding and taken.deadwood <= view.knock_limit:
        return claims.UpcardKnocks(card, taken.deadwood)
    if lowest < hand.deadwood:
        melds = taken.deadwood <= hand.deadwood
        return claims.UpcardCutsDeadwood(card, melds, hand.deadwood, lowest)
    if _discard_voids(view):
        return None
    # Breaking a meld makes draws too, but only ones that win back what was lost.
    loose = (each for each in kept if each.deadwood < taken.deadwood)
    most = max((each.live for each in loose), default=0)
    return common_claims.UpcardAddsDraws(card, hand.live, most) if most > hand.live else None


def _for_knocking(view: GinView, hand: _Hand, better: Move, other: Move) -> Claim | None:
    good, bad = hand.after(better), hand.after(other)
    if other.action is Action.KNOCK and bad.deadwood <= good.deadwood:
        return _gin(view, better) if _is_big(view, better) else None
    if not good.deadwood:
        return _gin(view, better)
    if other.action is Action.KNOCK:
        return claims.LowerKnock(better.cards[0], good.deadwood, other.cards[0], bad.deadwood)
    if _discard_voids(view):
        return claims.LastChance(good.deadwood)
    if not view.rules.defender_melds:
        return claims.KnockCountsAll(good.deadwood)
    if bad.to_gin <= _FEW_DRAWS:
        return claims.GinIsFar(good.deadwood, other.cards[0], bad.to_gin)
    return None


def _for_playing_on(
    view: GinView, hand: _Hand, better: Move, knock: Move, count: CardCount
) -> Claim | None:
    good, bad = hand.after(better), hand.after(knock)
    if not bad.deadwood:
        return None
    if not _discard_voids(view) and good.to_gin:
        return claims.PlayOnForGin(better.cards[0], good.to_gin)
    example = undercutting_hand(view.rules, from_mask(bad.held), count)
    return claims.UndercutRisk(bad.deadwood, example) if example else None


def _for_discarding(
    view: GinView, hand: _Hand, card: Card, other: Card, count: CardCount
) -> Claim | None:
    good, bad = hand.swap(BIT[card]), hand.swap(BIT[other])
    good_breaks = good.deadwood > hand.deadwood - VALUE[card]
    bad_breaks = bad.deadwood > hand.deadwood - VALUE[other]
    if bad_breaks and not good_breaks and good.deadwood < bad.deadwood:
        return claims.BreaksMeld(card, good.deadwood, other, bad.deadwood)
    if not view.rules.knocks_by_discarding and good.to_arcade_knock > bad.to_arcade_knock:
        return claims.MoreDrawsToKnock(card, good.to_arcade_knock, other, bad.to_arcade_knock)
    if good.to_gin > bad.to_gin:
        return claims.MoreDrawsToGin(card, good.to_gin, other, bad.to_gin)
    if good.live > bad.live:
        return common_claims.MoreDraws(card, good.live, other, bad.live)
    if _is_safer(view, card, other) and count.may_be_safer(card, other, RANKS):
        return common_claims.Safer(card, other)
    if good.deadwood < bad.deadwood:
        return claims.LessDeadwood(card, good.deadwood, other, bad.deadwood)
    return None


def _is_safer(view: GinView, card: Card, other: Card) -> bool:
    position = position_of(view)
    wanted = reading_of(position, weights_for(position.terms.arcade)).opponent.wanted
    return wanted[DECK.index(other)] - wanted[DECK.index(card)] >= _NOTABLY_SAFER
