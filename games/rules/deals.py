"""Shuffling, dealing, and the fingerprint that shows a deck was fixed in advance."""

import hashlib
import random
import secrets
from typing import Any, overload

from games.rules.cards import DECK, Cards
from games.rules.classic import ClassicState
from games.rules.gin import GinState
from games.rules.rulesets import ClassicRules, GinRules, Rules

State = GinState | ClassicState


def shuffled(rules: Rules, players: int, rng: random.Random | None = None) -> Cards:
    """A deck from the operating system's randomness, unless `rng` is given."""
    deck = list(DECK * rules.decks(players))
    (rng or secrets.SystemRandom()).shuffle(deck)
    return tuple(deck)


@overload
def deal(rules: GinRules, deck: Cards, players: int = 2, leader: int = 0) -> GinState: ...
@overload
def deal(rules: ClassicRules, deck: Cards, players: int = 2, leader: int = 0) -> ClassicState: ...
def deal(rules: Rules, deck: Cards, players: int = 2, leader: int = 0) -> State:
    dealt = players * rules.hand_size(players)
    layout: dict[str, Any] = {
        "hands": tuple(
            deck[(seat - leader) % players : dealt : players] for seat in range(players)
        ),
        "pile": (deck[dealt],),
        "first_upcard": deck[dealt],
        "stock": deck[dealt + 1 :],
        "leader": leader,
        "to_move": leader,
    }
    if isinstance(rules, GinRules):
        return GinState(rules=rules, **layout)
    return ClassicState(rules=rules, **layout)


def new_salt() -> str:
    return secrets.token_hex(16)


def fingerprint(deck: str, salt: str) -> str:
    """SHA-256 of `deck:salt`, the deck written as in a record."""
    return hashlib.sha256(f"{deck}:{salt}".encode()).hexdigest()
