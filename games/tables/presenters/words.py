"""Moves and turns in words."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from django.utils import translation
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext, pgettext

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


def _name_with_unnamed_wilds(meld: Cards) -> str:
    """Of a meld of one rank that holds twos or bare jokers, or more than four cards."""
    ranks = [card[0] for card in meanings(meld) if card != JOKER and card[0] != "2"]
    wilds = len(meld) - len(ranks)
    if len(set(ranks)) != 1 or not (wilds or len(meld) > 4):
        return ""
    values = {"ranks": wording.rank_plural(ranks[0], translation)}
    counted = {2: _("two %(ranks)s"), 3: _("three %(ranks)s"), 4: _("four %(ranks)s")}
    counted |= {5: _("five %(ranks)s"), 6: _("six %(ranks)s"), 7: _("seven %(ranks)s")}
    name = counted.get(len(ranks), _("eight %(ranks)s")) % values
    with_wilds = ngettext("%(meld)s with a wild card", "%(meld)s with %(wilds)d wild cards", wilds)
    return with_wilds % {"meld": name, "wilds": wilds} if wilds else name


def meld_name(meld: Cards) -> str:
    """The cards may be in any order."""
    if name := _name_with_unnamed_wilds(meld):
        return name
    cards = meanings(meld)
    ace_is_high = not is_set(cards) and any(card[0] == "K" for card in cards)
    ordered = sorted(cards, key=lambda card: RANK[card] or 13 * ace_is_high)
    first, last = (_(wording.RANK_NAMES[card[0]]) for card in (ordered[0], ordered[-1]))
    if is_set(cards):
        name = _("three %(ranks)s") if len(cards) == 3 else _("four %(ranks)s")
        return name % {"ranks": wording.rank_plural(cards[0][0], translation)}
    suit = _(wording.SUIT_NAMES[cards[0][1]])
    return _("%(first)s to %(last)s of %(suit)s") % {"first": first, "last": last, "suit": suit}


def _values(move: Move, drawn: Cards = ()) -> dict[str, object]:
    if move.action is Action.MELD:
        jokers = faces(move.cards).count(JOKER) - move.cards.count(JOKER)
        with_jokers = ngettext("%(meld)s with a joker", "%(meld)s with jokers", jokers)
        return {"meld": (with_jokers if jokers else "%(meld)s") % {"meld": meld_name(move.cards)}}
    names = [card_name(card) for card in move.cards or drawn]
    return {"card": get_text_list(names, _("and")), "count": move.depth}


def _own_deed(move: Move, *, with_card: bool) -> str:
    match move.action:
        case Action.DRAW_STOCK if not with_card:
            return pgettext("you", "found no card in the stock")
        case Action.DRAW_STOCK:
            return pgettext("you", "drew the %(card)s from the stock")
        case Action.SWAP:
            return pgettext("you", "swapped the %(card)s for a joker")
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
        case Action.SWAP:
            return _("swapped the %(card)s for a joker")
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


def advice(move: Move, laid: Iterable[Cards] = ()) -> str:
    """The move as it follows "would". `laid` is the melds on the table."""
    melds = [*laid, *(step.cards for step in move.steps if step.action is Action.MELD)]
    told = [_advice(step, melds[step.meld - 1] if step.meld else ()) for step in move.steps]
    return str(get_text_list(told, _("and")))


def _advice(move: Move, onto: Cards) -> str:
    match move.action:
        case Action.SWAP:
            words = _("swap the %(card)s for the joker in the %(meld)s")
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


def _deeds(event: Event, *, own: bool) -> Iterator[str]:
    for step in event.move.steps:
        from_the_pile = step.action is Action.DRAW_DISCARD
        if from_the_pile and step.depth < len(event.taken):
            yield pgettext("you", "took the whole pile") if own else _("took the whole pile")
            continue
        values = _values(step, event.taken[:1] if from_the_pile else event.taken)
        yield (_own_deed if own else _their_deed)(step, with_card=bool(values.get("card"))) % values
    if count := len(event.laid_out):
        yours = npgettext("you", "laid out a red three", "laid out %(count)d red threes", count)
        theirs = ngettext("laid out a red three", "laid out %(count)d red threes", count)
        yield (yours if own else theirs) % {"count": count}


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
    deeds = [deed for e in turn.events for deed in _deeds(e, own=own and not turn.by_stand_in)]
    told = frame % {"name": names[turn.seat], "deeds": get_text_list(deeds, _("and"))}
    return " ".join([told, _("The pile was turned over.")]) if turn.events[-1].turned_over else told
