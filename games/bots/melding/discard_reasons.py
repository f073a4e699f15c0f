"""Why one discard is better than another, where melds are laid."""

from collections import Counter
from dataclasses import replace

from games.bots import common_claims
from games.bots.advice import Claim
from games.bots.meld_pairs import near_cards, near_taken, pairs_for
from games.bots.melding import claims
from games.bots.melding.cards_in_play import has_twins, live_draws, meld_needing, meld_taking
from games.bots.tracking import Tracker
from games.rules.cards import JOKER, Card, without
from games.rules.melding.engine import MeldingView
from games.rules.rummy500.variant import Rummy500View


def compare_discards(view: MeldingView, card: Card, other: Card) -> Claim | None:
    if JOKER in (card, other):
        return claims.KeepsJoker(card) if other == JOKER else None
    reasons = (_hands_over, _is_playable, _gives_meld, _keeps_draws, _is_wanted, _by_value)
    return next(filter(None, (reason(view, card, other) for reason in reasons)), None)


def _next_seat(view: MeldingView) -> int:
    return (view.to_move + 1) % len(view.hand_sizes)


def _hands_over(view: MeldingView, card: Card, other: Card) -> Claim | None:
    seat = _next_seat(view)
    may_lay_off = view.rules.laying((), view.melds, seat).may_lay_off
    fitting = meld_taking(other, view) and not meld_taking(card, view)
    return (
        claims.HandsOver(other) if view.hand_sizes[seat] == 1 and may_lay_off and fitting else None
    )


def _is_playable(view: MeldingView, card: Card, other: Card) -> Claim | None:
    made, fitted = meld_needing(other, view.hand, view), meld_taking(other, view)
    spare = not any(replace(view.laying, may_lay_off=True).moves_with(card))
    if spare and made:
        return claims.SpareCard(made, card, other, lays_off=False)
    if spare and fitted and view.laying.may_lay_off:
        return claims.SpareCard(fitted, card, other, lays_off=True)
    return claims.GivesLayoff(card, other) if fitted and not meld_taking(card, view) else None


def _gives_meld(view: MeldingView, card: Card, other: Card) -> Claim | None:
    seat = _next_seat(view)
    buried = view.pile if isinstance(view, Rummy500View) else ()
    reach = Counter([*buried, *Tracker(view).taken[seat]])
    safe, given = (
        [p for p in pairs_for(each, view.rules.ace_high, has_twins(view)) if Counter(p) <= reach]
        for each in (card, other)
    )
    # With three cards the next player is sure to have one left for a last discard.
    if given and not safe and view.hand_sizes[seat] >= 3:
        return claims.GivesMeld(other, given[0])
    return None


def _keeps_draws(view: MeldingView, card: Card, other: Card) -> Claim | None:
    kept, instead = (len(live_draws(without(view.hand, [each]), view)) for each in (card, other))
    if kept > instead:
        return common_claims.MoreDraws(card, kept, other, instead)
    near = [near_cards(c, view.hand, view.rules.ace_high, has_twins(view)) for c in (card, other)]
    return claims.HasPartner(card, other) if near[1] and not near[0] else None


def _is_wanted(view: MeldingView, card: Card, other: Card) -> Claim | None:
    taken = near_taken(card, other, Tracker(view).taken[_next_seat(view)], view.rules.ace_high)
    return common_claims.NearTaken(other, taken) if taken else None


def _by_value(view: MeldingView, card: Card, other: Card) -> Claim | None:
    points, other_points = view.rules.values[card], view.rules.values[other]
    if points > other_points:
        return claims.ShedsMore(card, points, other, other_points)
    if points < other_points and isinstance(view, Rummy500View):
        return claims.ScoresMore(card, points, other, other_points)
    return None
