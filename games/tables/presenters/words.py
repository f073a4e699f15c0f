"""Moves and positions in words."""

from collections.abc import Sequence
from itertools import groupby

from games.rules import moves
from games.rules.cards import RANK_NAMES, SUIT_NAMES, Cards, card_name
from games.rules.classic_melds import as_meld
from games.rules.melds import is_set
from games.rules.moves import Action, Move
from games.rules.state import Event, Phase
from games.rules.views import ClassicView, View

_COUNTS = {3: "three", 4: "four"}


def meld_name(held: Cards) -> str:
    meld = as_meld(held) or held
    if is_set(meld):
        return f"{_COUNTS[len(meld)]} {RANK_NAMES[meld[0][0]]}s"
    return f"{RANK_NAMES[meld[0][0]]} to {RANK_NAMES[meld[-1][0]]} of {SUIT_NAMES[meld[0][1]]}"


def deed(event: Event) -> str:
    move = event.move
    card = card_name(move.cards[0]) if move.cards else card_name(event.drawn) if event.drawn else ""
    match move.action:
        case Action.DRAW_STOCK:
            return f"drew the {card} from the stock" if card else "drew from the stock"
        case Action.DRAW_DISCARD:
            return f"took the {card} from the discard pile"
        case Action.DISCARD:
            return f"discarded the {card}"
        case Action.KNOCK:
            return f"knocked with the {card}" if card else "knocked"
        case Action.PASS:
            return "passed"
        case Action.MELD:
            return f"melded {meld_name(move.cards)}"
        case Action.LAYOFF:
            return f"laid off the {card}"


def bidding(move: Move) -> str:
    """The move as advice."""
    card = card_name(move.cards[0]) if move.cards else ""
    match move.action:
        case Action.DRAW_STOCK:
            return "draw from the stock"
        case Action.DRAW_DISCARD:
            return "take the discard"
        case Action.DISCARD:
            return f"discard the {card}"
        case Action.KNOCK:
            return f"knock with the {card}" if card else "knock"
        case Action.PASS:
            return "pass"
        case Action.MELD:
            return f"meld {meld_name(move.cards)}"
        case Action.LAYOFF:
            return f"lay off the {card} on meld {move.meld}"


def turns_told(events: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A sentence for each turn in the events."""
    told = []
    for seat, turn in groupby(events, key=lambda event: event.seat):
        done = list(turn)
        *first, last = map(deed, done)
        deeds = f"{', '.join(first)} and {last}" if first else last
        turned = " The pile was turned over." if done[-1].turned_over else ""
        told.append(f"{names[seat]} {deeds}.{turned}")
    return told


def since_own_move(view: View) -> Sequence[Event]:
    """What others have done since the seat last moved, or for a watcher the latest turn."""
    start = len(view.log)
    while start and view.log[start - 1].seat != view.seat:
        if view.seat is None and view.log[start - 1].seat != view.log[-1].seat:
            break
        start -= 1
    return view.log[start:]


def prompt(view: View, names: Sequence[str]) -> str:
    """What is to be done now."""
    if view.to_move != view.seat:
        return f"Waiting for {names[view.to_move]}."
    if moves.PASS in view.legal:
        return f"Take the {card_name(view.pile[-1])}, or pass."
    if view.phase is Phase.DRAW:
        both = moves.DRAW_DISCARD in view.legal
        return "Draw from the stock or take the discard." if both else "Draw from the stock."
    if isinstance(view, ClassicView):
        return "Discard to go out." if len(view.hand) == 1 else "Meld or lay off, then discard."
    knocks = [move for move in view.legal if move.action is Action.KNOCK]
    if knocks and knocks[0].cards:
        return "Discard, or knock with a marked card."
    return "Knock, or discard and play on." if knocks else "Choose a card to discard."
