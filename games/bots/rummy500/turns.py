"""What every Rummy 500 player works out: how much it can lay, now or after a draw."""

from dataclasses import replace

from games.rules.cards import Card, Cards
from games.rules.melding.laying import Laying
from games.rules.melding.plans import Plan, Planner
from games.rules.moves import Move
from games.rules.rummy500.variant import Rummy500Rules, Rummy500View


def planner(laying: Laying, rules: Rummy500Rules) -> Planner:
    # Laying a low ace also saves its 15 against the hand.
    return Planner(laying, rules.values, (rules.low_ace + rules.values["AC"]) / 2)


def fullest_plan(laying: Laying, rules: Rummy500Rules) -> Plan:
    """Goes out if it can, and otherwise lays all that it can."""
    search = planner(laying, rules)
    return search.way_out() or paid_up(search.best(), rules)


def paid_up(plan: Plan, rules: Rummy500Rules) -> Plan:
    """The plan, unless it found no way to lay the card that is owed: then one that does."""
    if not plan.end.owed:
        return plan
    first = next(plan.end.moves_with(plan.end.owed))
    rest = planner(plan.end.after(first), rules).best()
    return Plan((first, *rest.moves), rest.end)


def after_taking(view: Rummy500View, depth: int) -> Laying:
    owed = view.pile[-depth] if view.rules.is_deep(depth) else None
    return replace(view.laying, held=view.hand + view.pile[-depth:], owed=owed)


def points_laid(laying: Laying, made: tuple[Move, ...], rules: Rummy500Rules) -> int:
    points = 0
    for move in made:
        laying = laying.after(move)
        meld = laying.table[(move.meld or 0) - 1]
        points += sum(rules.laid_value(card, meld) for card in move.cards)
    return points


def discards(held: Cards, taken: Card | None) -> Cards:
    return held if len(held) == 1 else tuple(card for card in dict.fromkeys(held) if card != taken)
