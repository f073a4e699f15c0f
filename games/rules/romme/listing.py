"""A short list of moves. Every kind that is possible is on it, but not every choice of cards."""

from collections.abc import Iterator

from games.rules import moves
from games.rules.arrangements import is_set
from games.rules.cards import JOKER, Card, Cards, face, faces, joker_as
from games.rules.errors import Fault, IllegalMove
from games.rules.melding.jokers import open_ends
from games.rules.moves import Action, Move
from games.rules.romme import melds, search
from games.rules.romme.draft import RommeDraft


def discards(held: Cards, taken: Card | None) -> Cards:
    free = [card for card in dict.fromkeys(held) if card != taken] or held[:1]
    return tuple(card for card in free if card != JOKER) or (JOKER,)


def openings(draft: RommeDraft) -> list[Move]:
    """The one that lays the most cards, and the one that is worth most."""
    held, rules = draft.held, draft.rules
    ways = (
        search.fullest(held, rules.one_joker, keep=True, first=draft.owed),
        search.richest(held, rules.one_joker, clean=rules.needs_clean_run, first=draft.owed),
    )
    different = {frozenset(way): way for way in ways if way}.values()
    return list(filter(draft.allows, (moves.joined(map(moves.meld, way)) for way in different)))


def _melds(draft: RommeDraft) -> Iterator[Move]:
    """Any longer meld can be reached from one of three cards."""
    found = search.candidates(draft.held, draft.rules.one_joker)
    return (moves.meld(each.cards) for each in found if len(each.cards) == 3 or not each.jokers)


def _layoffs(draft: RommeDraft) -> Iterator[Move]:
    for number, meld in enumerate(draft.melds, 1):
        for card in melds.layoffs(meld.cards, draft.rules.one_joker):
            if face(card) in draft.held:
                yield moves.layoff(card, number)


def _reaching(draft: RommeDraft, card: Card) -> Iterator[Move]:
    """Lay-offs in which the card reaches a run by way of others."""
    for number, meld in enumerate(draft.melds, 1):
        for end in () if is_set(meld.cards) else open_ends(meld.cards, True):
            if card == JOKER and len(end) > 1 and end[0] in draft.held:
                yield Move(Action.LAYOFF, (end[0], joker_as(end[1])), number)
            elif card in end[1:]:
                chain = end[: end.index(card) + 1]
                laid = tuple(each if each in draft.held else joker_as(each) for each in chain)
                yield Move(Action.LAYOFF, laid, number)


def _laying(draft: RommeDraft, card: Card) -> list[Move]:
    """The smallest steps that lay the card, and end the move."""
    plain = (step for step in (*_layoffs(draft), *_melds(draft)) if card in faces(step.cards))
    return list(filter(draft.allows, plain)) or list(filter(draft.allows, _reaching(draft, card)))


def _swaps(draft: RommeDraft) -> Iterator[Move]:
    """Each with the joker's new place: in a new meld, and on one that is there."""
    for number, meld in enumerate(draft.melds, 1):
        for card in melds.swaps(meld.cards):
            if card in draft.held and draft.owed in (None, card):
                swap = Move(Action.SWAP, (card,), number)
                places = {step.action: step for step in _laying(draft.after(swap), JOKER)}
                yield from (moves.joined([swap, step]) for step in places.values())


def layings(draft: RommeDraft) -> list[Move]:
    if not draft.is_open:
        return openings(draft)
    if draft.owed:
        return [*_laying(draft, draft.owed), *_swaps(draft)]
    plain = (*_melds(draft), *_layoffs(draft))
    return [*(step for step in plain if len(step.cards) < len(draft.held)), *_swaps(draft)]


def takings(draft: RommeDraft) -> list[Move]:
    """Ways to take the top discard."""
    if len(draft.held) == 1:
        return []
    if draft.rules.free_discard:
        return [moves.DRAW_DISCARD]
    found = layings(draft.after(moves.DRAW_DISCARD))
    return [moves.joined([moves.DRAW_DISCARD, *move.steps]) for move in found]


def why_no_taking(draft: RommeDraft) -> IllegalMove:
    """For a seat that has no way to take the top discard."""
    if len(draft.held) == 1:
        return IllegalMove(Fault.ONE_CARD_DRAWS_STOCK)
    fault = Fault.CANNOT_LAY_BURIED if draft.is_open else Fault.CANNOT_OPEN_WITH
    return IllegalMove(fault, card=draft.pile[-1])
