"""Telling players what happened at a table while they were not at it."""

from collections.abc import Iterable

from games.inbox import sending
from games.inbox.kinds import MessageKind
from games.play import message_kinds as kinds
from games.play.models import Ending, Seat
from games.play.presence import is_at_table
from games.play.table_state import Stage, TableState
from games.players.models import Player


def tell(
    table_state: TableState, kind: MessageKind, seats: Iterable[Seat], about: Seat | None = None
) -> None:
    """Those of the seats' players who are at the table see it for themselves."""
    absent = [seat.player_id for seat in seats if not is_at_table(seat)]
    tell_players(table_state, kind, absent, about)


def tell_players(
    table_state: TableState, kind: MessageKind, player_ids: list[int | None], about: Seat | None
) -> None:
    if any(player_ids):
        path, rules = table_state.table.get_absolute_url(), table_state.match.rules_id
        named = {"club_name": about.club_name} if about and about.club_name else {}
        who = about.player_id if about else None
        sending.send(kind, player_ids, path, who, rules=rules, insider=True, **named)


def challenge(table_state: TableState, challenged: Player, challenger: Player) -> None:
    path, rules = table_state.table.get_absolute_url(), table_state.match.rules_id
    sending.send(kinds.CHALLENGE, [challenged.pk], path, challenger.pk, rules=rules)


def challenge_lapsed(table_state: TableState) -> None:
    table = table_state.table
    if table.challenged_id:
        sending.withdraw([table.challenged_id], [table.get_absolute_url()], kinds.CHALLENGE)


def declined(table_state: TableState, player_id: int | None) -> None:
    path, rules = table_state.table.get_absolute_url(), table_state.match.rules_id
    sending.send(kinds.DECLINED, table_state.player_ids, path, player_id, rules=rules)


def ended_early(table_state: TableState) -> None:
    """A tournament, and a declined challenge, have their own words for why a table closed."""
    match, people = table_state.match, table_state.people
    if match.ending == Ending.CALLED_OFF:
        absent = [
            table_state.seats[each.number] for each in table_state.participants if each.no_show
        ]
        tell(table_state, kinds.NO_SHOW, absent)
        tell(table_state, kinds.CALLED_OFF, (seat for seat in people if seat not in absent))
    elif table_state.table.live and not table_state.table.closed_because:
        tell(table_state, kinds.CLOSED, people)


def tell_of_turn(table_state: TableState, awaited: Iterable[Seat]) -> None:
    """Once a turn. `reminders` comes back to someone who was at the table when it began."""
    match = table_state.match
    is_on = table_state.table.live and table_state.stage is Stage.PLAYING and not match.paused_at
    seats = [seat for seat in awaited if seat.played_by_person]
    if is_on and not match.reminded and seats and not any(map(is_at_table, seats)):
        is_timed = match.clock and not match.over_days
        tell(table_state, kinds.TIMED_TURN if is_timed else kinds.TURN, seats)
        # It is no news, so the table's version stays as it is.
        match.reminded = True
        table_state.unsaved[match].add("reminded")
