"""A match from its first deal to the next match: going on, resigning and the rematch."""

from datetime import datetime

from django.utils import timezone

from games.play import endings, hands, seating, timed_games
from games.play.models import Arrival, Ending, Match, Participant, Seat
from games.play.policies import Kind
from games.play.reasons import Why
from games.play.table_state import Stage, TableState
from games.play.versions import check_cards, once
from games.players.models import Player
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


def _check_free(now: TableState, player_id: int | None, others: list[int]) -> None:
    """Refuses a timed match while the player, or one of the others, is in another."""
    if busy := timed_games.busy_elsewhere(now.match, [player_id or 0, *others]):
        raise Refusal(Why.IN_TIMED_GAME if player_id in busy else Why.OTHER_IN_TIMED_GAME)


def _begin_and_call_the_others(now: TableState, player_id: int | None) -> None:
    for seat in now.people:
        if seat.player_id != player_id:
            now.change(seat, arrival=Arrival.UNTOLD)
    begin(now)


def start(now: TableState, host: Seat) -> None:
    seating.check_host(now, host)
    _check_free(now, host.player_id, now.player_ids)
    seating.fill_with_bots(now)
    _begin_and_call_the_others(now, host.player_id)


def sit(now: TableState, player: Player) -> None:
    """A challenge is dealt as soon as it is taken up, wherever its maker is."""
    own = now.seat_of(player.pk)
    accepts = now.table.challenged_id == player.pk and not own
    if accepts or (own and own.away and now.stage is Stage.PLAYING):
        _check_free(now, player.pk, now.player_ids if accepts else [])
    seating.sit(now, player)
    if accepts:
        _begin_and_call_the_others(now, player.pk)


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


def _is_ready(now: TableState, seat: Seat) -> bool:
    """An offer of a rematch outlasts a reload, but nothing is dealt until its maker is back."""
    return seat.ready and (seat.connected or now.stage is not Stage.FINISHED)


def _all_want_a_rematch(now: TableState) -> bool:
    agreed = all(_is_ready(now, seat) for seat in now.seats if not seat.is_bot)
    return agreed and not timed_games.busy_elsewhere(now.match, now.player_ids)


def awaited(now: TableState) -> list[Seat]:
    """Who has yet to ask for what comes next. Nobody waits for a person who is out of the match."""
    deciding = now.people_still_in if now.stage is Stage.PLAYING else []
    return [seat for seat in deciding or now.people if not _is_ready(now, seat)]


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
    if now.stage is Stage.FINISHED:
        _check_free(now, seat.player_id, now.player_ids)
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
