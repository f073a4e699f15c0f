"""How hands, matches and tables end. Every match ends in `end_match`."""

from django.utils import timezone

from games.play.models import Ending, Participant, Showing
from games.play.table_state import TableState
from games.rules.results import Result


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
    if tally.winner is not None or now.match.policy.guided:
        end_match(now, Ending.PLAYED_OUT)
    elif len(tally.dealt_in) < len(now.dealt_in):
        _note_who_is_out(now, tally.dealt_in)


def _note_who_is_out(now: TableState, still_in: tuple[int, ...]) -> None:
    """They have lost, whether or not they stay to watch."""
    for each in now.participants:
        if each.number not in still_in and not each.is_bot:
            now.change(each, showing=each.showing or Showing.LOST)
    if all(now.participants[number].is_bot for number in still_in):
        end_match(now, Ending.PEOPLE_OUT)


def end_match(now: TableState, ending: Ending) -> None:
    now.change(now.match, ending=ending, ended_at=timezone.now(), deadline=None)
    for seat in now.seats:
        now.change(seat, ready=False, timeouts=0)
    now.note_cards_moved()
    if ending is Ending.ABANDONED:
        return
    places = _places(now)
    now.change(now.match, winner=None if ending is Ending.PEOPLE_OUT else places.index(1))
    for participant, place in zip(now.participants, places, strict=True):
        now.change(participant, place=place, showing=_showing(now, participant, place))


def _places(now: TableState) -> list[int]:
    """The variant's order, with those who resigned last."""
    resigned = [each.showing == Showing.RESIGNED for each in now.participants]
    ranks = list(zip(resigned, now.tally.places, strict=True))
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def _showing(now: TableState, participant: Participant, place: int) -> str:
    if participant.showing or participant.is_bot:
        return participant.showing
    if place > 1:
        return Showing.LOST
    number = participant.number
    helped = any(number in hand.stood_in and hand.winner == number for hand in now.hands)
    return "" if helped or now.seats[number].away else Showing.WON


def close_table(now: TableState) -> None:
    if not now.match.ending:
        end_match(now, Ending.ABANDONED)
    now.change(now.table, closed=True, code="")
