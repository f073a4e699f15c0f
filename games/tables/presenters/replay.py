"""One step of a finished hand, with every card face up."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

from django.utils.translation import gettext as _

from games.rules.arrangements import Arrangement
from games.rules.cards import Card, Cards
from games.rules.records import Record
from games.rules.seats import HandSeat
from games.tables.forms import whole_number
from games.tables.presenters import words
from games.tables.presenters.families import family_of
from games.tables.presenters.results import HandEnd, hand_end
from games.tables.presenters.terms import house_rules_of


@dataclass(frozen=True)
class OpenHand:
    name: str
    partner: str
    cards: Arrangement
    size: int
    count: int
    laid: Sequence[Cards]
    to_move: bool


@dataclass(frozen=True, kw_only=True)
class Replay:
    step: int
    last: int
    turns: Sequence[int]  # the steps at which a turn begins, and the last
    far: Sequence[OpenHand]
    near: OpenHand
    counter: str
    house_rules: str
    wild: Collection[Card]
    face_up: Sequence[tuple[str, Cards]]
    next_card: Card | None
    stock: int
    told: str
    end: HandEnd | None

    @property
    def back(self) -> int:
        return max(self.step - 1, 0)

    @property
    def forward(self) -> int:
        return min(self.step + 1, self.last)

    @property
    def turn_back(self) -> int:
        return max((step for step in self.turns if step < self.step), default=0)

    @property
    def turn_forward(self) -> int:
        return min((step for step in self.turns if step > self.step), default=self.last)


def replay_of(
    record: Record,
    names: Sequence[str],
    asked: str | None,
    nearest: int = 0,
    stand_in_moves: Collection[int] = (),
    *,
    strict: bool = False,
    as_seen: bool = False,
) -> Replay:
    """The position after `asked` moves, with the seat `nearest` shown last.

    `as_seen` tells each turn with only the cards that this seat saw.
    """
    states, family = list(record.states()), family_of(record.rules)
    step = min(whole_number(asked) or 0, len(record.moves))
    state = states[step]
    hands = [
        OpenHand(
            names[seat],
            "".join(names[n] for n in record.rules.side_of(seat, record.players) if n != seat),
            view.arrangement,
            len(view.hand),
            family.count(view),
            laid=[meld for owner, meld in family.laid(state) if owner == seat],
            to_move=seat == state.to_move and not state.result,
        )
        for seat, view in enumerate(record.view(state, HandSeat(n)) for n in range(record.players))
    ]
    told = _("The deal. %(name)s leads.") % {"name": names[record.leader]}
    if step:
        log = record.view(state, HandSeat(nearest)).log if as_seen else state.log
        latest = words.turns_of(log, stand_in_moves)[-1]
        told = words.turn_told(latest, names, None, strict=strict)
    lengths = (len(turn.events) for turn in words.turns_of(states[-1].log, ()))
    return Replay(
        step=step,
        last=len(record.moves),
        turns=list(accumulate(lengths, initial=0)),
        far=hands[nearest + 1 :] + hands[:nearest],
        near=hands[nearest],
        counter=family.counter,
        house_rules=house_rules_of(record.rules),
        wild=family.wild(state),
        face_up=family.face_up(state),
        next_card=state.stock[0] if state.stock else None,
        stock=len(state.stock),
        told=told,
        end=hand_end(state, names, None) if state.result else None,
    )
