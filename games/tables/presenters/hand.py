"""The player's own cards: their order, their melds and what each can do."""

from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.players.models import Sort
from games.rules import classic_melds, melds
from games.rules.cards import RANK, Card, Cards, card_name
from games.rules.melds import Arrangement, is_set
from games.rules.moves import Action, Move
from games.rules.rulesets import GinRules, Rules
from games.rules.state import Phase
from games.rules.views import View
from games.tables.templatetags.cards import rank_shown


@dataclass
class Held:
    card: Card
    group: int = -1  # which meld it is in
    notes: list[str] = field(default_factory=list)


_SPOKEN = {
    "set": "in a set",
    "run": "in a run",
    "drawn": "just drawn",
    "knocks": "can knock",
    "gins": "makes gin",
    "advised": "suggested",
}


def arrangement_of(held: Cards, rules: Rules) -> Arrangement:
    if isinstance(rules, GinRules):
        return melds.best_arrangement(held, rules)
    return classic_melds.best_arrangement(held)


def _in_order(arrangement: Arrangement, sort: str, dragged: list[Card]) -> list[Held]:
    held = [
        Held(card, group, ["set" if is_set(meld) else "run"])
        for group, meld in enumerate(arrangement.melds)
        for card in meld
    ]
    held += map(Held, arrangement.unmelded)
    if dragged:
        # Each place is used once, so that twins can sit apart. New cards go on the right.
        ordered = []
        for card in dragged:
            if found := next((each for each in held if each.card == card), None):
                held.remove(found)
                ordered.append(found)
        return ordered + held
    if sort == Sort.SUIT:
        held.sort(key=lambda each: ("CDSH".index(each.card[1]), RANK[each.card]))
    elif sort == Sort.RANK:
        held.sort(key=lambda each: (RANK[each.card], each.card[1]))
    return held


@lru_cache(maxsize=4096)
def _control(card: Card, twin: int, notes: tuple[str, ...], fits: str) -> SafeString:
    return format_html(
        '<label class="card {suit} {notes}" data-card="{card}" data-fits="{fits}">'
        '<input type="checkbox" name="card" value="{card}" id="card-{card}-{twin}" '
        'aria-label="{name}"><b aria-hidden="true">{rank}</b></label>',
        suit=card[1].lower(),
        notes=" ".join(notes),
        card=card,
        twin=twin,
        fits=fits,
        name=", ".join([card_name(card), *(_SPOKEN[note] for note in notes if note in _SPOKEN)]),
        rank=rank_shown(card),
    )


def _just_drawn(view: View) -> Card | None:
    if view.phase is not Phase.DISCARD or view.to_move != view.seat:
        return None
    return next(event.drawn for event in reversed(view.log) if event.drawn)


def _knocking(view: View) -> dict[Card, str]:
    if not isinstance(view.rules, GinRules):
        return {}
    able = [move.cards[0] for move in view.legal if move.action is Action.KNOCK and move.cards]
    rules = view.rules
    return {
        card: "knocks" if melds.deadwood(set(view.hand) - {card}, rules) else "gins"
        for card in able
    }


def hand_html(
    view: View, arrangement: Arrangement, sort: str, order: str, advice: Move | None
) -> SafeString:
    held = _in_order(arrangement, sort, order.split())
    drawn, knocking = _just_drawn(view), _knocking(view)
    layoffs = [move for move in view.legal if move.action is Action.LAYOFF]
    advised = list(advice.cards) if advice else []
    controls = []
    seen: list[Card] = []
    for index, each in enumerate(held):
        card, notes = each.card, each.notes
        if index and held[index - 1].group != each.group and sort == Sort.MELDS and not order:
            notes.append("apart")
        if card == drawn:
            notes.append("drawn")
            drawn = None
        if card in knocking:
            notes.append(knocking[card])
        if card in advised:
            notes.append("advised")
            advised.remove(card)
        fits = " ".join(str(move.meld) for move in layoffs if move.cards[0] == card)
        controls.append(_control(card, seen.count(card), tuple(notes), fits))
        seen.append(card)
    return mark_safe("".join(controls))
