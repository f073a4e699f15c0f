"""The cards that one seat has not seen, and the same hand with those dealt another way."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.rules.cards import Card, Cards, by_rank, faces
from games.rules.moves import Action
from games.rules.records import Record


@dataclass(frozen=True, slots=True)
class Unseen:
    record: Record
    places: tuple[int, ...]  # in the deck: those in other hands, seat by seat, and then the stock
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

    def shuffled(self, rng: random.Random) -> Record:
        return self.dealt_as(rng.sample(self.cards, len(self.places)))


def unseen_by(seat: int, record: Record) -> Unseen:
    """The hand must be unfinished, and no other seat may be in the middle of its turn."""
    dealt, *_ = states = list(record.states())
    players, deck = record.players, record.deck
    count = sum(map(len, dealt.hands))
    hidden = [
        list(range((each - record.leader) % players, count, players)) for each in range(players)
    ]
    stock = list(range(count + 1, count + 1 + len(dealt.stock)))
    shown: list[list[Card]] = [[] for _ in range(players)]
    taken = None
    for event in states[-1].log:
        places, known, action = hidden[event.seat], shown[event.seat], event.move.action
        if action is Action.DRAW_STOCK and stock:
            places.append(stock.pop(0))
        else:  # from the pile, or from a stock that was once the pile
            known += event.taken
        for card in faces(event.move.cards):
            held = next((place for place in places if deck[place] == card), None)
            # To throw back the card just taken is to show its twin.
            twin = action is Action.DISCARD and card == taken and known.count(card) == 1
            if held is not None and (twin or card not in known):
                places.remove(held)
            else:
                known.remove(card)
        if event.taken:
            taken = event.drawn if action is Action.DRAW_DISCARD else None
    others = [place for each in range(players) if each != seat for place in hidden[each]]
    return Unseen(record, (*others, *stock), tuple(map(tuple, shown)))
