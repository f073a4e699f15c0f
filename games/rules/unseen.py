"""The cards that one seat has not seen, and the same hand with those dealt another way."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from games.rules.cards import Card, Cards, by_rank
from games.rules.moves import Action
from games.rules.records import Record


@dataclass(frozen=True, slots=True)
class Unseen:
    record: Record
    places: tuple[int, ...]  # in the deck: those in other hands, seat by seat, and then the stock
    in_hands: int  # how many of them
    shown: tuple[Cards, ...]  # for each seat, the cards that it is known to hold

    @property
    def cards(self) -> Cards:
        """Sorted, so that where they really lie leaves no trace."""
        return by_rank(self.record.deck[place] for place in self.places)

    def dealt_as(self, cards: Sequence[Card]) -> Record:
        deck = list(self.record.deck)
        for place, card in zip(self.places, cards, strict=True):
            deck[place] = card
        return replace(self.record, deck=tuple(deck))

    def mixed(self, rng: random.Random) -> list[Card]:
        """The cards in any order that they could lie in."""
        never_held = self.record.rules.never_held
        free = [card for card in self.cards if card not in never_held]
        cards = rng.sample(free, len(free))
        for card in (card for card in self.cards if card in never_held):
            cards.insert(rng.randint(self.in_hands, len(cards)), card)
        return cards

    def shuffled(self, rng: random.Random) -> Record:
        return self.dealt_as(self.mixed(rng))


class _Numbered(str):
    """A card that remembers its place in the deck, whatever a game's deal does with it."""

    __slots__ = ("place",)
    place: int


def places_dealt(record: Record) -> tuple[list[list[int]], list[int]]:
    """Of each hand, and of the stock."""
    deck = tuple(map(_Numbered, record.deck))
    for place, card in enumerate(deck):
        card.place = place
    dealt = record.rules.deal(deck, record.players, record.leader)
    *hands, stock = ([c.place for c in cards] for cards in (*dealt.hands, dealt.stock))  # type: ignore[attr-defined]
    return hands, stock


def unseen_by(seat: int, record: Record) -> Unseen:
    """The hand must be unfinished, and no other seat may be in the middle of its turn."""
    (hidden, stock), deck = places_dealt(record), record.deck
    shown: list[list[Card]] = [[] for _ in hidden]
    taken = None
    for before, after in pairwise(record.states()):
        event = after.log[-1]
        places, known, action = hidden[event.seat], shown[event.seat], event.move.action
        if action is Action.DRAW_STOCK and stock:
            count = len(before.stock) - len(after.stock)
            places += [place for place in stock[:count] if deck[place] not in event.laid_out]
            del stock[:count]
        else:  # from the pile, or from a stock that was once the pile
            known += event.taken
        for card in event.move.played:
            held = next((place for place in places if deck[place] == card), None)
            # To throw back the card just taken is to show its twin.
            twin = action is Action.DISCARD and card == taken and known.count(card) == 1
            if held is not None and (twin or card not in known):
                places.remove(held)
            else:
                known.remove(card)
        if record.rules.shows_hand(event.move):
            known += [deck[place] for place in places]
            places.clear()
        if event.taken:
            taken = event.drawn if action is Action.DRAW_DISCARD else None
    others = [place for each, places in enumerate(hidden) if each != seat for place in places]
    return Unseen(record, (*others, *stock), len(others), tuple(map(tuple, shown)))
