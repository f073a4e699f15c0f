"""A match from its first deal to the next match: going on, resigning and the rematch."""

from datetime import datetime

from django.utils import timezone

from games.play import endings, hands, seating
from games.play.models import Ending, Match, Participant, Seat
from games.play.policies import Kind
from games.play.reasons import Why
from games.play.table_state import Stage, TableState
from games.play.versions import check_cards, once
from games.players.refusals import Refusal
from games.rules.cards import Cards


def begin(now: TableState, deck: Cards = (), secret_until: datetime | None = None) -> None:
    """Every seat must be taken."""
    now.hands = []
    now.participants = Participant.objects.bulk_create(
        Participant(match=now.match, number=seat.number, player=seat.player, is_bot=seat.is_bot)
        for seat in now.seats
    )
    now.change(now.match, started_at=timezone.now())
    now.change(now.table, challenged_id=None)
    hands.deal(now, deck, secret_until)


def start(now: TableState, host: Seat) -> None:
    seating.check_host(now, host)
    seating.fill_with_bots(now)
    begin(now)


def start_if_accepted(now: TableState) -> None:
    """A challenge is dealt as soon as it is taken up, unless its maker has yet to come back."""
    full = now.stage is Stage.GATHERING and len(now.seats) == now.match.size
    there = now.match.over_days or all(seat.connected for seat in now.seats)
    if now.table.challenged_id and full and there:
        begin(now)


def _make_next_match(now: TableState) -> None:
    last = now.match
    now.change(last, current=False)
    now.save_row(last)  # before the next, as a table has one current match
    terms = {name: getattr(last, name) for name in Match.TERMS}
    kind = last.policy.followed_by
    if last.policy.rated and not all(
        seat.player.may_be_rated for seat in now.people if seat.player
    ):
        kind = Kind.QUICK
    now.match = now.table.matches.create(kind=kind, **terms)


def _all_want_a_rematch(now: TableState) -> bool:
    """An offer lapses when its maker goes, so whoever is ready is also here."""
    return all(seat.ready for seat in now.seats if not seat.is_bot)


def awaited(now: TableState) -> list[Seat]:
    """Who has yet to ask for what comes next. Nobody waits for a person who is out of the match."""
    deciding = now.people_still_in if now.stage is Stage.PLAYING else []
    return [seat for seat in deciding or now.people if not seat.ready]


def go_on(now: TableState) -> None:
    """Deals if everyone is ready, and lets the bots play until a person is to move."""
    if now.stage is Stage.FINISHED and _all_want_a_rematch(now):
        _make_next_match(now)
        begin(now)
    elif now.stage is Stage.PLAYING and now.people and not now.in_play and not awaited(now):
        hands.deal(now)
    hands.let_bots_play(now)
    now.change(now.match, to_move=now.mover.number if now.in_play else None)


def get_ready(now: TableState, seat: Seat, version: int | None) -> None:
    """Asks for the next hand, or after a match for another."""
    check_cards(now, version)
    if now.in_play:
        raise Refusal(Why.HAND_NOT_OVER)
    if now.stage is Stage.FINISHED and now.match.policy.arranged:
        raise Refusal(Why.NO_REMATCH)
    if seat.away:
        seating.come_back(now, seat)
    now.change(seat, ready=True, timeouts=0)


def reopen(now: TableState, seat: Seat, version: int | None) -> None:
    """After a match, frees the seats of those who have gone, for others or for bots."""
    check_cards(now, version)
    if now.stage is not Stage.FINISHED:
        raise Refusal(Why.MATCH_NOT_OVER)
    if now.match.policy.arranged:
        raise Refusal(Why.NO_REMATCH)
    if seat.away:
        raise Refusal(Why.SEAT_KEPT)
    if not (missing := seating.missing(now)):
        raise Refusal(Why.EVERYONE_HERE)
    _make_next_match(now)
    for gone in missing:
        seating.vacate(now, gone)
    for staying in now.seats:
        now.change(staying, ready=False)
    now.note_cards_moved()


def resign(now: TableState, seat: Seat, version: int | None, match_id: int | None) -> None:
    """Where others play on, the seat's turns are played for it."""
    with once(now, seat, version):
        if not now.match.policy.between_people:
            raise Refusal(Why.NO_RESIGNING)
        if now.stage is Stage.GATHERING:
            raise Refusal(Why.NOT_DEALT)
        if now.stage is not Stage.PLAYING or match_id not in (None, now.match.pk):
            raise Refusal(Why.MATCH_OVER)
        if seat.number not in now.tally.dealt_in:
            raise Refusal(Why.OUT_OF_MATCH)
        if seating.has_given_up(now, seat):
            raise Refusal(Why.RESIGNED)
        endings.give_up(now, seat, Ending.RESIGNED)
        if now.stage is Stage.PLAYING:
            seating.dismiss(now, seat)
