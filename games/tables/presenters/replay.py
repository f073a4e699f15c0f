"""One step of a finished hand, with every card face up."""

from collections.abc import Sequence
from typing import Any

from games.rules.classic import ClassicState
from games.rules.records import Record
from games.tables.forms import whole_number
from games.tables.presenters import words
from games.tables.presenters.ending import ending
from games.tables.presenters.hand import arrangement_of


def replay_context(
    record: Record, names: Sequence[str], asked: str | None, nearest: int = 0
) -> dict[str, Any]:
    """The position after `asked` moves, with the seat `nearest` shown last."""
    states = list(record.states())
    last = len(record.moves)
    step = min(whole_number(asked) or 0, last)
    state = states[step]
    laid = state.melds if isinstance(state, ClassicState) else ()
    rows = [
        {
            "name": name,
            "cards": arrangement_of(held, record.rules),
            "laid": [meld.cards for meld in laid if meld.owner == seat],
            "to_move": seat == state.to_move and not state.result,
        }
        for seat, (name, held) in enumerate(zip(names, state.hands, strict=True))
    ]
    told = words.turns_told(state.log[-1:], names)
    return {
        "step": step,
        "last": last,
        "back": max(step - 1, 0),
        "forward": min(step + 1, last),
        "far": rows[nearest + 1 :] + rows[:nearest],
        "near": rows[nearest],
        "counter": "Unmelded" if isinstance(state, ClassicState) else "Deadwood",
        "upcard": state.upcard,
        "next_card": state.stock[0] if state.stock else None,
        "stock": len(state.stock),
        "told": told[0] if told else f"The deal. {names[record.leader]} leads.",
        "end": ending(state, names, None) if state.result else None,
    }
