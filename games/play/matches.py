"""A match from its first deal to the next match: going on, resigning and the rematch."""

from datetime import datetime

from django.utils import timezone

from games.inbox.kinds import MessageKind
from games.play import endings, hands, news, seating, timed_games
from games.play import message_kinds as kinds
from games.play.models import Arrival, Ending, Match, Participant, Seat
from games.play.policies import Kind
from games.play.reasons import TableReason
from games.play.shuffles import cut_next_deck
from games.play.table_state import Stage, TableState
from games.play.versions import check_cards, once
from games.players.models import Player
from games.players.refusals import Refusal
from games.rules.cards import Cards
from games.rules.deals import sha256


def begin(table_state: TableState, deck: Cards = (), secret_until: datetime | None = None) -> None:
    """Every seat must be taken."""
    match, table_state.hands = table_state.match, []
    table_state.participants = Participant.objects.bulk_create(
        Participant(
            match=match,
            number=seat.number,
            side=list(match.rules.side_of(seat.number, match.size)),
            player=seat.player,
            is_bot=seat.is_bot,
            club_name=seat.club_name,
        )
        for seat in table_state.seats
    )
    table_state.change(table_state.match, started_at=timezone.now())
    news.challenge_lapsed(table_state)
    table_state.change(table_state.table, challenged_id=None, standing=False)
    hands.deal(table_state, deck, secret_until)


def check_free(
    table_state: TableState, player_id: int | None, others: list[int], clock: int | None = None
) -> None:
    """Refuses a timed match while the player, or one of the others, is in another."""
    if busy := timed_games.busy_elsewhere(table_state.match, [player_id or 0, *others], clock):
        raise Refusal(
            TableReason.IN_TIMED_GAME if player_id in busy else TableReason.OTHER_IN_TIMED_GAME
        )


def _begin_and_call_the_others(table_state: TableState, caller: Seat, kind: MessageKind) -> None:
    others = [seat for seat in table_state.people if seat is not caller]
    news.tell(table_state, kind, others, caller)
    for seat in others:
        table_state.change(seat, arrival=Arrival.UNTOLD)
    begin(table_state)
    table_state.has_told_of_turn = True


def start(table_state: TableState, host: Seat, cut: str = "") -> None:
    seating.check_host(table_state, host)
    check_free(table_state, host.player_id, table_state.player_ids)
    seating.fill_with_bots(table_state)
    cut_next_deck(host, cut)
    _begin_and_call_the_others(table_state, host, kinds.BEGUN)


def sit(table_state: TableState, player: Player, cut: str = "") -> None:
    """A challenge is dealt as soon as it is taken up, wherever its maker is."""
    own, table = table_state.seat_of(player.pk), table_state.table
    accepts = (table.challenged_id == player.pk or table.standing) and not own
    if accepts or (own and own.away and table_state.stage is Stage.PLAYING):
        check_free(table_state, player.pk, table_state.player_ids if accepts else [])
    seating.sit(table_state, player)
    if table_state.stage is not Stage.GATHERING or not (seat := table_state.seat_of(player.pk)):
        return
    cut_next_deck(seat, cut)
    if accepts:
        if table.standing and all(s.player and s.player.may_be_rated for s in table_state.seats):
            table_state.change(table_state.match, kind=Kind.RATED)
        _begin_and_call_the_others(table_state, seat, kinds.ACCEPTED)
    elif not own:
        is_full = len(table_state.seats) == table_state.match.size
        news.tell(table_state, kinds.READY if is_full else kinds.SAT_DOWN, table_state.people, seat)


def _make_next_match(table_state: TableState) -> None:
    last = table_state.match
    table_state.change(last, current=False)
    table_state.save_row(last)  # before the next, as a table has one current match
    terms = {name: getattr(last, name) for name in Match.TERMS}
    kind = last.policy.followed_by
    if last.policy.rated and not all(
        seat.player.may_be_rated for seat in table_state.people if seat.player
    ):
        kind = Kind.QUICK
    table_state.match = table_state.table.matches.create(kind=kind, **terms)


def _is_ready(table_state: TableState, seat: Seat) -> bool:
    """An offer of a rematch outlasts a reload, but nothing is dealt until its maker is back."""
    return seat.ready and (seat.connected or table_state.stage is not Stage.FINISHED)


def _all_want_a_rematch(table_state: TableState) -> bool:
    agreed = all(_is_ready(table_state, seat) for seat in table_state.seats if not seat.is_bot)
    return agreed and not timed_games.busy_elsewhere(table_state.match, table_state.player_ids)


def awaited(table_state: TableState) -> list[Seat]:
    """Who has yet to ask for what comes next. Nobody waits for a person who is out of the match."""
    deciding = table_state.people_still_in if table_state.stage is Stage.PLAYING else []
    return [seat for seat in deciding or table_state.people if not _is_ready(table_state, seat)]


def to_act(table_state: TableState) -> list[Seat]:
    if table_state.stage is not Stage.PLAYING:
        return []
    return [table_state.mover] if table_state.in_play else awaited(table_state)


def go_on(table_state: TableState) -> None:
    """Deals if everyone is ready, and lets the bots play until a person is to move."""
    if table_state.stage is Stage.FINISHED and _all_want_a_rematch(table_state):
        _make_next_match(table_state)
        begin(table_state)
    elif (
        table_state.stage is Stage.PLAYING
        and table_state.people
        and not table_state.in_play
        and not table_state.match.paused_at
        and not awaited(table_state)
    ):
        hands.deal(table_state)
    hands.let_bots_play(table_state)
    table_state.change(
        table_state.match, to_move=table_state.mover.number if table_state.in_play else None
    )


def get_ready(table_state: TableState, seat: Seat, version: int | None, cut: str = "") -> None:
    """Asks for the next hand, or after a match for another."""
    check_cards(table_state, version)
    if table_state.in_play:
        raise Refusal(TableReason.HAND_NOT_OVER)
    if table_state.match.paused_at:
        raise Refusal(TableReason.PAUSED)
    if table_state.stage is Stage.FINISHED and table_state.match.policy.arranged:
        raise Refusal(TableReason.NO_REMATCH)
    if table_state.stage is Stage.FINISHED:
        check_free(table_state, seat.player_id, table_state.player_ids)
    if seat.away:
        seating.come_back(table_state, seat)
    cut_next_deck(seat, cut)
    table_state.change(seat, ready=True, timeouts=0)


def cut_early(
    table_state: TableState, seat: Seat, promise: str, cut: str, *, unasked: bool
) -> None:
    """For a deal that the host or the clock may bring about before this player presses anything.

    A cut that a browser makes unasked never replaces one from another of the player's devices.
    """
    if promise != sha256(table_state.table.secret) or (unasked and seat.cut not in ("", cut)):
        raise Refusal(TableReason.MOVED_ON)
    cut_next_deck(seat, cut)


def reopen(table_state: TableState, seat: Seat, version: int | None) -> None:
    """After a match, frees the seats of those who have gone, for others or for bots."""
    check_cards(table_state, version)
    if table_state.stage is not Stage.FINISHED:
        raise Refusal(TableReason.MATCH_NOT_OVER)
    if table_state.match.policy.arranged:
        raise Refusal(TableReason.NO_REMATCH)
    if seat.away:
        raise Refusal(TableReason.SEAT_KEPT)
    if not (missing := seating.missing(table_state)):
        raise Refusal(TableReason.EVERYONE_HERE)
    _make_next_match(table_state)
    for gone in missing:
        seating.vacate(table_state, gone)
    for staying in table_state.seats:
        table_state.change(staying, ready=False)
    table_state.note_cards_moved()


def resign(table_state: TableState, seat: Seat, version: int | None, match_id: int | None) -> None:
    """Where others play on, the seat's turns are played for it."""
    with once(table_state, seat, version):
        if not table_state.match.policy.between_people:
            raise Refusal(TableReason.NO_RESIGNING)
        if table_state.stage is Stage.GATHERING:
            raise Refusal(TableReason.NOT_DEALT)
        if table_state.stage is not Stage.PLAYING or match_id not in (None, table_state.match.pk):
            raise Refusal(TableReason.MATCH_OVER)
        if seat.number not in table_state.tally.dealt_in:
            raise Refusal(TableReason.OUT_OF_MATCH)
        if seating.has_given_up(table_state, seat):
            raise Refusal(TableReason.RESIGNED)
        endings.give_up(table_state, seat, Ending.RESIGNED)
        if table_state.stage is Stage.PLAYING:
            seating.dismiss(table_state, seat)
