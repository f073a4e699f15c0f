"""How hands, matches and tables end. Every match ends in `end_match`."""

from django.utils import timezone

from games.play import presence
from games.play.models import Arrival, Ending, Hand, Participant, Seat, Showing
from games.play.table_state import TableState
from games.rules.results import Result
from games.rules.state import HandState


def finish_hand(now: TableState, result: Result) -> None:
    kept, result = {seat.number for seat in now.seats if seat.away}, now.tally.seated(result)
    now.change(
        now.hand,
        finished_at=timezone.now(),
        outcome=result.outcome,
        winner=result.winner,
        points=result.points,
        seat_points=list(result.scores),
        stood_in=sorted({*now.hand.stood_in, *kept}),
    )
    now.finished_hands.append(now.hand)
    tally = now.tally
    now.change(now.match, totals=list(tally.scores))
    if tally.winner is not None or now.match.policy.one_hand:
        end_match(now, Ending.PLAYED_OUT)
    elif len(tally.dealt_in) < len(now.dealt_in):
        _note_who_is_out(now, tally.dealt_in)


def _note_who_is_out(now: TableState, still_in: tuple[int, ...]) -> None:
    """They have lost, whether or not they stay to watch."""
    for each in now.participants:
        if each.number not in still_in and not each.is_bot:
            now.change(each, showing=each.showing or Showing.LOST)
    left_in = [now.participants[number] for number in still_in]
    if all(each.is_bot for each in left_in):
        end_match(now, Ending.PEOPLE_OUT)
    elif sum(not each.gave_up(now.match.policy) for each in left_in) == 1:
        end_match(now, Ending.RESIGNED)


def _movers(hand: Hand, state: HandState) -> set[int]:
    own_moves = (event for n, event in enumerate(state.log) if n not in hand.stand_in_moves)
    return {hand.dealt_in[event.seat] for event in own_moves}


def yet_to_move(now: TableState) -> set[int]:
    """The seats whose people have made no move in the match."""
    idle = set(range(now.match.size)) - _movers(now.hand, now.cards)
    for hand in now.hands[:-1] if idle else ():
        idle -= _movers(hand, hand.record().final_state())
    return idle


def _no_shows(now: TableState, giving_up: Seat) -> list[Seat]:
    """The clock finds out only the first to be absent. In a tournament, both may be."""
    if not now.match.policy.arranged:
        return [] if giving_up.arrival == Arrival.UNTOLD else [giving_up]
    return [
        seat for seat in now.seats if seat is giving_up or presence.failed_to_come(seat, now.match)
    ]


def give_up(now: TableState, seat: Seat, ending: Ending) -> None:
    """The match ends when one seat is left in it, or no person."""
    participant, policy = now.participants[seat.number], now.match.policy
    idle = yet_to_move(now) if policy.strict else set()
    # In a tournament a match that is called off must still go against someone.
    if seat.number in idle or (idle and policy.arranged):
        for absent in _no_shows(now, seat):
            now.change(now.participants[absent.number], no_show=True)
        end_match(now, Ending.CALLED_OFF)
        return
    now.change(participant, showing=Showing.RESIGNED if ending is Ending.RESIGNED else Showing.LEFT)
    playing = (now.participants[number] for number in now.tally.dealt_in)
    still_in = [each for each in playing if not each.gave_up(policy)]
    if len(still_in) == 1 or all(each.is_bot for each in still_in):
        end_match(now, ending)


def end_match(now: TableState, ending: Ending) -> None:
    if now.match.policy.from_the_queue and ending is not Ending.ABANDONED and yet_to_move(now):
        ending = Ending.CALLED_OFF
    now.change(now.match, ending=ending, ended_at=timezone.now(), deadline=None)
    for seat in now.seats:
        now.change(seat, ready=False, timeouts=0)
    now.note_cards_moved()
    if ending is Ending.CALLED_OFF:
        for participant in now.participants:
            now.change(participant, showing="")
    elif ending is not Ending.ABANDONED:
        places = _places(now)
        now.change(now.match, winner=None if ending is Ending.PEOPLE_OUT else places.index(1))
        for participant, place in zip(now.participants, places, strict=True):
            now.change(participant, place=place, showing=_showing(now, participant, place))
        now.ended_matches.append((now.match, now.participants))


def _places(now: TableState) -> list[int]:
    """The variant's order, with those who gave up last."""
    gave_up = [each.gave_up(now.match.policy) for each in now.participants]
    ranks = list(zip(gave_up, now.tally.places, strict=True))
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def _showing(now: TableState, participant: Participant, place: int) -> str:
    if participant.showing or participant.is_bot:
        return participant.showing
    if place > 1:
        return Showing.LOST
    number = participant.number
    helped = any(number in hand.stood_in and hand.winner == number for hand in now.hands)
    return "" if helped or now.seats[number].away else Showing.WON


def close_table(now: TableState, because: str = "") -> None:
    if not now.match.ending:
        end_match(now, Ending.ABANDONED)
    now.change(now.table, closed=True, closed_because=because, code="")
