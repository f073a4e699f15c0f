"""Shuffling, dealing, and the fingerprint that shows a deck was fixed in advance."""

import hashlib
import random
import secrets
from typing import overload

from games.rules.cards import Cards
from games.rules.gin.state import GinState
from games.rules.gin.variant import GinRules
from games.rules.state import HandState
from games.rules.variant import Variant

State = HandState


def shuffled(rules: Variant, players: int, rng: random.Random | None = None) -> Cards:
    """A deck from the operating system's randomness, unless `rng` is given."""
    deck = list(rules.all_cards(players))
    (rng or secrets.SystemRandom()).shuffle(deck)
    return tuple(deck)


@overload
def deal(rules: GinRules, deck: Cards, players: int = 2, leader: int = 0) -> GinState: ...
@overload
def deal(rules: Variant, deck: Cards, players: int = 2, leader: int = 0) -> HandState: ...
def deal(rules: Variant, deck: Cards, players: int = 2, leader: int = 0) -> HandState:
    return rules.deal(deck, players, leader)


def new_salt() -> str:
    return secrets.token_hex(16)


def fingerprint(deck: str, salt: str) -> str:
    """SHA-256 of `deck:salt`, the deck written as in a record."""
    return hashlib.sha256(f"{deck}:{salt}".encode()).hexdigest()
