"""A hand's present state, played on from the last that this process worked out."""

from dataclasses import dataclass
from functools import lru_cache

from games.play.models import Hand
from games.rules.deals import State, deal
from games.rules.moves import parse_move
from games.rules.rulesets import Rules


@dataclass
class _Latest:
    known: tuple[list[str], State]  # one value, so that threads cannot tear it


@lru_cache(maxsize=256)
def _latest(rules: Rules, deck: str, players: int, leader: int) -> _Latest:
    return _Latest(([], deal(rules, tuple(deck.split()), players, leader)))


def state_of(hand: Hand) -> State:
    """The stored moves decide. What is remembered is used only if they begin with it."""
    latest = _latest(hand.table.rules, hand.deck, hand.table.size, hand.leader)
    played, state = latest.known
    if hand.notations[: len(played)] == played:
        for notation in hand.notations[len(played) :]:
            state = state.apply(parse_move(notation))
    else:
        state = hand.record().final_state()
    latest.known = (list(hand.notations), state)
    return state
