"""Shuffling, and the fingerprint that shows a deck was fixed in advance."""

import hashlib
import random
import secrets

from games.rules.cards import Cards
from games.rules.variant import Variant


def shuffled(rules: Variant, players: int, rng: random.Random | None = None) -> Cards:
    """A deck from the operating system's randomness, unless `rng` is given."""
    deck = list(rules.all_cards(players))
    (rng or secrets.SystemRandom()).shuffle(deck)
    return tuple(deck)


def new_salt() -> str:
    return secrets.token_hex(16)


def fingerprint(deck: str, salt: str) -> str:
    """SHA-256 of `deck:salt`, the deck written as in a record."""
    return hashlib.sha256(f"{deck}:{salt}".encode()).hexdigest()
