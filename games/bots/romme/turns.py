"""What every Rommé player works out: what it can lay, and what it may throw."""

from dataclasses import replace

from games.rules import moves
from games.rules.cards import JOKER, Cards, face, faces, without
from games.rules.moves import Action, Move
from games.rules.romme import listing, melds, search
from games.rules.romme.draft import RommeDraft


def settled(draft: RommeDraft, move: Move) -> RommeDraft:
    """The draft of the move after this one."""
    made = draft.made(move)
    return replace(made, is_open=made.is_open or made.has_laid, has_laid=False)


def loose_cards(draft: RommeDraft) -> Cards:
    return without(draft.held, faces(sum(search.fullest(draft.held, draft.rules.one_joker), ())))


def _layoff(draft: RommeDraft, among: Cards) -> Move | None:
    found = (
        moves.layoff(card, number)
        for number, meld in enumerate(draft.melds, 1)
        for card in melds.layoffs(meld.cards, draft.rules.one_joker)
        if face(card) in among
    )
    return next(found, None)


def _swap(draft: RommeDraft, among: Cards) -> Move | None:
    """The freed joker goes into the best new meld, or else onto the table."""
    for number, meld in enumerate(draft.melds, 1):
        for card in (each for each in melds.swaps(meld.cards) if each in among):
            swap = Move(Action.SWAP, (card,), number)
            after = draft.after(swap)
            new = search.fullest(after.held, draft.rules.one_joker, keep=True, first=JOKER)
            step = moves.meld(new[0]) if new else _layoff(after, (JOKER,))
            if step and draft.allows(move := moves.joined([swap, step])):
                return move
    return None


def next_laying(draft: RommeDraft, *, swaps: bool = True, jokers: bool = True) -> Move | None:
    """The next move toward laying all that can be laid."""
    if len(draft.held) < 2:
        return None
    if not draft.is_open:
        return next(iter(listing.openings(draft)), None)
    loose = tuple(card for card in loose_cards(draft) if card != JOKER)
    if swaps and (move := _swap(draft, loose)):
        return move
    held = draft.held if jokers else tuple(card for card in draft.held if card != JOKER)
    new = search.fullest(held, draft.rules.one_joker, keep=len(held) == len(draft.held))
    if move := _layoff(draft, loose):
        return move
    return moves.meld(new[0]) if new else _layoff(draft, held)


def laid_down(draft: RommeDraft, *, jokers: bool) -> tuple[Move | None, RommeDraft]:
    """The first move of laying all that can be laid, and what is left at the end."""
    first = None
    while move := next_laying(draft, jokers=jokers):
        first, draft = first or move, settled(draft, move)
    return first, draft
