"""Playing on against a bot from the middle of a finished hand."""

import random
from dataclasses import replace

from django.db import transaction

from games.play import new_tables
from games.play.models import Hand, Table
from games.play.policies import Kind
from games.players.models import Player
from games.rules.records import Record
from games.rules.state import Phase
from games.rules.unseen import unseen_by
from games.study.models import Retry


def position_for(record: Record, step: int, seat: int, *, shuffled: bool) -> Record:
    """The hand after `step` moves, turned so that `seat` is the first.

    Another seat's turn begins again: the cards that it meant to lay may now be elsewhere.
    """
    states = list(record.states())
    while states[step].to_move != seat and states[step].phase is not Phase.DRAW:
        step -= 1
    position = replace(record, moves=record.moves[:step])
    if shuffled:
        position = unseen_by(seat, position).shuffled(random.SystemRandom())
    leader = (record.leader - seat) % record.players
    return replace(position, leader=leader, rules=record.rules.seen_from(seat))


@transaction.atomic
def play_on(
    player: Player, source: Hand, step: int, seat: int, bot: str, *, shuffled: bool, press: str
) -> Table:
    """`seat` is numbered as in the hand's record."""
    record = source.record()
    table_state = new_tables.start_match(
        player,
        Kind.RETRY,
        press=press,
        position=position_for(record, step, seat, shuffled=shuffled),
        rules_id=record.rules.id,
        options=record.rules.house_options,
        size=record.players,
        target=record.target,
        bot=bot,
    )
    about = {"source": source, "seat": source.dealt_in[seat], "shuffled": shuffled}
    Retry.objects.get_or_create(hand=table_state.hand, defaults=about)
    return table_state.table
