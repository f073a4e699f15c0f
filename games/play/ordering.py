"""The order that a player has put their cards in, as text. A bar ends a group: `3C 4C 5C | KH`."""

from collections.abc import Iterable

from games.rules.cards import Cards, cards, without

BAR = "|"


def groups_in(order: str, held: Cards) -> list[Cards]:
    """The cards held, as they were placed. Those that have come since go in the last group."""
    groups = []
    for text in order.split(BAR):
        group: Cards = ()
        for card in cards(text):
            if card in held:  # one copy at a time, so that twins can sit apart
                group, held = (*group, card), without(held, [card])
        groups.append(group)
    *closed, last = groups
    return [*filter(None, closed), last + held]


def as_order(groups: Iterable[Cards]) -> str:
    return f" {BAR} ".join(map(" ".join, groups)).strip()


def kept_up(order: str, held: Cards) -> str:
    """Blank stays blank: the player has placed no card."""
    return as_order(groups_in(order, held)) if order.strip() and held else ""
