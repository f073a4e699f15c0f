"""How hands, matches and tables end. Every match ends in `end_match`."""

from django.utils import timezone

from games.play import news, presence
from games.play.models import Arrival, Ending, Hand, MatchResult, Participant, Seat
from games.play.table_state import TableState
from games.rules.results import Result
from games.rules.seats import MatchSeat
from games.rules.state import HandState


def finish_hand(table_state: TableState, result: Result) -> None:
    kept = {seat.number for seat in table_state.seats if seat.away and not seat.is_awaited}
    result = table_state.tally.seated(result)
    table_state.change(
        table_state.hand,
        finished_at=timezone.now(),
        outcome=result.outcome,
        winner=result.winner,
        points=result.points,
        seat_points=list(result.scores),
        stood_in=sorted({*table_state.hand.stood_in, *kept}),
    )
    table_state.finished_hands.append(table_state.hand)
    tally = table_state.tally
    table_state.change(table_state.match, totals=list(tally.scores))
    if tally.winners or table_state.match.policy.one_hand:
        end_match(table_state, Ending.PLAYED_OUT)
    elif len(tally.dealt_in) < len(table_state.dealt_in):
        _note_who_is_out(table_state, tally.dealt_in)


def _note_who_is_out(table_state: TableState, still_in: tuple[int, ...]) -> None:
    """They have lost, whether or not they stay to watch."""
    for each in table_state.participants:
        if each.number not in still_in and not each.is_bot:
            table_state.change(each, result=each.result or MatchResult.LOST)
    left_in = [table_state.participants[number] for number in still_in]
    if all(each.is_bot for each in left_in):
        end_match(table_state, Ending.PEOPLE_OUT)
    elif _is_one_side([each for each in left_in if not _side_gave_up(table_state, each)]):
        end_match(table_state, Ending.RESIGNED)


def _side_gave_up(table_state: TableState, participant: Participant) -> bool:
    policy = table_state.match.policy
    return any(table_state.participants[seat].gave_up(policy) for seat in participant.side)


def _is_one_side(participants: list[Participant]) -> bool:
    return len({each.side[0] for each in participants}) == 1


def _movers(hand: Hand, state: HandState) -> set[MatchSeat]:
    own_moves = (event for n, event in enumerate(state.log) if n not in hand.stand_in_moves)
    return {hand.dealt_in[event.seat] for event in own_moves}


def yet_to_move(table_state: TableState) -> set[MatchSeat]:
    """The seats whose people have made no move in the match."""
    idle = {seat.number for seat in table_state.participants} - _movers(
        table_state.hand, table_state.cards
    )
    for hand in table_state.hands[:-1] if idle else ():
        idle -= _movers(hand, hand.record().final_state())
    return idle


def _no_shows(table_state: TableState, giving_up: Seat) -> list[Seat]:
    """The clock finds out only the first to be absent. In a tournament, both may be."""
    if not table_state.match.policy.arranged:
        return [] if giving_up.arrival == Arrival.UNTOLD else [giving_up]
    return [
        seat
        for seat in table_state.seats
        if seat is giving_up or presence.failed_to_come(seat, table_state.match)
    ]


def give_up(table_state: TableState, seat: Seat, ending: Ending) -> None:
    """The match ends when one side is left in it, or no person."""
    participant, policy = table_state.participants[seat.number], table_state.match.policy
    idle = yet_to_move(table_state) if policy.strict else set()
    # In a tournament a match that is called off must still go against someone.
    if seat.number in idle or (idle and policy.arranged):
        for absent in _no_shows(table_state, seat):
            table_state.change(table_state.participants[absent.number], no_show=True)
        end_match(table_state, Ending.CALLED_OFF)
        return
    table_state.change(
        participant, result=MatchResult.RESIGNED if ending is Ending.RESIGNED else MatchResult.LEFT
    )
    playing = (table_state.participants[number] for number in table_state.tally.dealt_in)
    still_in = [each for each in playing if not _side_gave_up(table_state, each)]
    if _is_one_side(still_in) or all(each.is_bot for each in still_in):
        end_match(table_state, ending)


def end_match(table_state: TableState, ending: Ending) -> None:
    if (
        table_state.match.policy.from_the_queue
        and ending is not Ending.ABANDONED
        and yet_to_move(table_state)
    ):
        ending = Ending.CALLED_OFF
    table_state.change(
        table_state.match, ending=ending, ended_at=timezone.now(), deadline=None, paused_at=None
    )
    for seat in table_state.seats:
        table_state.change(seat, ready=False, timeouts=0, is_awaited=False)
    table_state.note_cards_moved()
    if ending is Ending.CALLED_OFF:
        for participant in table_state.participants:
            table_state.change(participant, result="")
    elif ending is not Ending.ABANDONED:
        places = _places(table_state)
        if ending is not Ending.PEOPLE_OUT:
            table_state.change(table_state.match, winner=places.index(1))
        for participant, place in zip(table_state.participants, places, strict=True):
            table_state.change(
                participant, place=place, result=_result_for(table_state, participant, place)
            )
        table_state.ended_matches.append((table_state.match, table_state.participants))
    if ending in (Ending.CALLED_OFF, Ending.ABANDONED):
        news.ended_early(table_state)


def _places(table_state: TableState) -> list[int]:
    """The variant's order of the sides, with those who gave up last."""
    participants = table_state.participants
    gave_up = [_side_gave_up(table_state, each) for each in participants]
    ranks = list(zip(gave_up, table_state.tally.places, strict=True))
    sides = [ranks[each.number] for each in participants if each.number == each.side[0]]
    return [1 + sum(other < rank for other in sides) for rank in ranks]


def _result_for(table_state: TableState, participant: Participant, place: int) -> str:
    if participant.result or participant.is_bot:
        return participant.result
    if place > 1:
        side = (table_state.participants[seat].result for seat in participant.side)
        return "" if MatchResult.LEFT in side else MatchResult.LOST
    number = participant.number
    helped = any(number in hand.stood_in and hand.was_won_by(number) for hand in table_state.hands)
    return "" if helped or table_state.seats[number].away else MatchResult.WON


def close_table(table_state: TableState, because: str = "") -> None:
    news.challenge_lapsed(table_state)
    table_state.change(table_state.table, closed_because=because)
    if not table_state.match.ending:
        end_match(table_state, Ending.ABANDONED)
    table_state.change(table_state.table, closed=True, code="")
