"""Moves and turns in words."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from django.utils import translation
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from games.players.refusals import Refusal
from games.rules import wording
from games.rules.arrangements import is_set
from games.rules.cards import JOKER, RANK, Card, Cards, faces, meanings
from games.rules.errors import RulesError
from games.rules.moves import Action, Move
from games.rules.state import Event


def refusal_sentence(refusal: Refusal | RulesError) -> str:
    return refusal.sentence(translation) if isinstance(refusal, RulesError) else str(refusal)


def signed(number: int) -> str:
    return str(number).replace("-", "−")


@cache
def _card_name_in(language: str, card: Card) -> str:
    return wording.card_name(card, translation)


def card_name(card: Card) -> str:
    return _card_name_in(translation.get_language(), card)


def rank_letter(rank: str) -> str:
    """As in a card's corner."""
    return _rank_letters_in(translation.get_language()).get(rank, rank)


@cache
def _rank_letters_in(language: str) -> dict[str, str]:
    return {
        "A": pgettext("a card's corner", "A"),
        "T": "10",
        "J": pgettext("a card's corner", "J"),
        "Q": pgettext("a card's corner", "Q"),
        "K": pgettext("a card's corner", "K"),
    }


def meld_name(meld: Cards) -> str:
    """The cards may be in any order."""
    cards = meanings(meld)
    ace_is_high = not is_set(cards) and any(card[0] == "K" for card in cards)
    ordered = sorted(cards, key=lambda card: RANK[card] or 13 * ace_is_high)
    first, last = (_(wording.RANK_NAMES[card[0]]) for card in (ordered[0], ordered[-1]))
    if is_set(cards):
        name = _("three %(ranks)s") if len(cards) == 3 else _("four %(ranks)s")
        return name % {"ranks": wording.rank_plural(cards[0][0], translation)}
    suit = _(wording.SUIT_NAMES[cards[0][1]])
    return _("%(first)s to %(last)s of %(suit)s") % {"first": first, "last": last, "suit": suit}


def _values(move: Move, drawn: Card | None = None) -> dict[str, object]:
    if move.action is Action.MELD:
        jokers = faces(move.cards).count(JOKER)
        with_jokers = ngettext("%(meld)s with a joker", "%(meld)s with jokers", jokers)
        return {"meld": (with_jokers if jokers else "%(meld)s") % {"meld": meld_name(move.cards)}}
    names = [card_name(card) for card in move.cards or filter(None, [drawn])]
    return {"card": get_text_list(names, _("and")), "count": move.depth}


def _own_deed(move: Move, *, with_card: bool) -> str:
    match move.action:
        case Action.DRAW_STOCK:
            return pgettext("you", "drew the %(card)s from the stock")
        case Action.DRAW_DISCARD if move.depth > 1:
            return pgettext("you", "took %(count)d discards, down to the %(card)s")
        case Action.DRAW_DISCARD:
            return pgettext("you", "took the %(card)s from the discard pile")
        case Action.DISCARD:
            return pgettext("you", "discarded the %(card)s")
        case Action.KNOCK if with_card:
            return pgettext("you", "knocked with the %(card)s")
        case Action.KNOCK:
            return pgettext("you", "knocked")
        case Action.PASS:
            return pgettext("you", "passed")
        case Action.MELD:
            return pgettext("you", "melded %(meld)s")
        case Action.LAYOFF:
            return pgettext("you", "laid off the %(card)s")
        case Action.DROP:
            return pgettext("you", "dropped")
        case Action.DECLARE:
            return pgettext("you", "declared, discarding the %(card)s")


def _their_deed(move: Move, *, with_card: bool) -> str:
    match move.action:
        case Action.DRAW_STOCK:
            return _("drew the %(card)s from the stock") if with_card else _("drew from the stock")
        case Action.DRAW_DISCARD if move.depth > 1:
            return _("took %(count)d discards, down to the %(card)s")
        case Action.DRAW_DISCARD:
            return _("took the %(card)s from the discard pile")
        case Action.DISCARD:
            return _("discarded the %(card)s")
        case Action.KNOCK:
            return _("knocked with the %(card)s") if with_card else _("knocked")
        case Action.PASS:
            return _("passed")
        case Action.MELD:
            return _("melded %(meld)s")
        case Action.LAYOFF:
            return _("laid off the %(card)s")
        case Action.DROP:
            return _("dropped")
        case Action.DECLARE:
            return _("declared, discarding the %(card)s")


def advice(move: Move, onto: Cards = ()) -> str:
    """The move as it follows "would". A lay-off names the meld that it goes `onto`."""
    match move.action:
        case Action.DRAW_STOCK:
            words = _("draw from the stock")
        case Action.DRAW_DISCARD if move.depth > 1:
            words = _("take %(count)d discards")
        case Action.DRAW_DISCARD:
            words = _("take the discard")
        case Action.DISCARD:
            words = _("discard the %(card)s")
        case Action.KNOCK:
            words = _("knock with the %(card)s") if move.cards else _("knock")
        case Action.PASS:
            words = _("pass")
        case Action.MELD:
            words = _("meld %(meld)s")
        case Action.LAYOFF:
            words = _("lay off the %(card)s on the %(meld)s")
        case Action.DROP:
            words = _("drop")
        case Action.DECLARE:
            words = _("declare, discarding the %(card)s")
    return words % (_values(move) | ({"meld": meld_name(onto)} if onto else {}))


@dataclass(frozen=True)
class Turn:
    """One seat's moves in a row."""

    seat: int
    events: Sequence[Event]
    by_stand_in: bool


def turns_of(log: Sequence[Event], stand_in_moves: Collection[int], start: int = 0) -> list[Turn]:
    moves = groupby(
        enumerate(log[start:], start), key=lambda each: (each[1].seat, each[0] in stand_in_moves)
    )
    return [Turn(seat, [event for __, event in turn], by_bot) for (seat, by_bot), turn in moves]


def turn_told(turn: Turn, names: Sequence[str], reader: int | None, *, strict: bool = False) -> str:
    """In a `strict` match no bot stands in: the table draws and discards for whoever is absent."""
    own = turn.seat == reader
    if turn.by_stand_in and strict:
        frame = (
            _("The table %(deeds)s for you.") if own else _("For %(name)s, the table %(deeds)s.")
        )
    elif turn.by_stand_in:
        frame = _("A bot %(deeds)s for you.") if own else _("For %(name)s, a bot %(deeds)s.")
    else:
        frame = _("You %(deeds)s.") if own else _("%(name)s %(deeds)s.")
    deed = _own_deed if own and not turn.by_stand_in else _their_deed
    deeds = []
    for event in turn.events:
        values = _values(event.move, event.drawn)
        deeds.append(deed(event.move, with_card=bool(values.get("card"))) % values)
    told = frame % {"name": names[turn.seat], "deeds": get_text_list(deeds, _("and"))}
    return " ".join([told, _("The pile was turned over.")]) if turn.events[-1].turned_over else told
