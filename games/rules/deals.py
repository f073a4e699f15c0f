"""Shuffles, and the hashes by which a player can check them."""

import hashlib
import random
import secrets
from dataclasses import dataclass

from games.rules.cards import JOKER, Cards
from games.rules.variant import Variant


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


@dataclass(frozen=True, slots=True)
class Shuffle:
    """The site promises the secret's hash, then the players cut, and the deck follows from both."""

    secret: str
    cuts: tuple[str, ...]

    def deck(self, rules: Variant, players: int) -> Cards:
        pack = sorted(rules.all_cards(players), key=JOKER.__eq__)
        start = f"{self.secret}:{','.join(self.cuts)}"
        order = sorted(range(len(pack)), key=lambda number: sha256(f"{start}:{number}"))
        return tuple(pack[number] for number in order)

    def as_json(self) -> dict[str, object]:
        return {"secret": self.secret, "cuts": list(self.cuts)}


def new_secret() -> str:
    return secrets.token_hex(32)


def shuffled(rules: Variant, players: int, rng: random.Random | None = None) -> Cards:
    """A deck from the operating system's randomness, unless `rng` is given."""
    deck = list(rules.all_cards(players))
    (rng or secrets.SystemRandom()).shuffle(deck)
    return tuple(deck)


def new_salt() -> str:
    return secrets.token_hex(16)


def fingerprint(deck: str, salt: str) -> str:
    """SHA-256 of `deck:salt`, the deck written as in a record."""
    return sha256(f"{deck}:{salt}")
