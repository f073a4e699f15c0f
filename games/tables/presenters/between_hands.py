"""The table between hands, and after a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots.families import bot_family_of
from games.play import endings, matches, seating
from games.play.models import Ending, MatchResult, Seat
from games.play.reasons import TableReason
from games.play.records import why_closed
from games.play.table_state import Stage, TableState
from games.play.visibility import Reader
from games.tables.presenters.families import family_of
from games.tables.presenters.play import status_of
from games.tables.presenters.ratings import RatingMove, SoloLevel, level_after, rating_moves
from games.tables.presenters.results import MOMENTS, HandEnd, ScoreSheet, hand_end, score_sheet
from games.tables.presenters.seats import SeatDisplay, SideDisplay, side_displays


@dataclass(frozen=True)
class Onward:
    """What the reader can do next."""

    button: str = ""  # asks for the next hand or match
    note: str = ""
    reopen: bool = False
    url: str = ""  # where the button leads, if away from this table


@dataclass(frozen=True, kw_only=True)
class BetweenHands:
    latest: str
    end: HandEnd
    won: bool
    verdict: str
    moment: str  # a word to celebrate with
    won_match: bool
    sheet: ScoreSheet | None
    sides: Sequence[SideDisplay]
    standings: Sequence[tuple[SideDisplay, str]]  # the winner first, each with its total
    own_total: str
    closing: str  # a lesson's last word
    ratings: Sequence[RatingMove]
    level: SoloLevel | None
    seeks_again: bool  # another opponent is a press away
    onward: Onward
    result_url: str  # what the hand counted for
    place_url: str
    closed: str  # why the deck and the replay may not be seen
    revealed: tuple[str, str] | None  # the deck and the salt
    reviewable: bool  # by the reader, if only from their own view
    match_review: int | None  # the id of a match that has ended


def _listed(names: Sequence[str]) -> dict[str, object]:
    return {"names": get_text_list(list(names), _("and"))}


def _verdict(table_state: TableState, seat: Seat | None, names: Sequence[str]) -> str:
    winner = table_state.match.winner
    if table_state.match.policy.one_hand or table_state.match.ending == Ending.CALLED_OFF:
        return ""
    if winner is None:
        if seat and seat.number not in table_state.tally.dealt_in:
            return _("You are out of the match")
        return _("Only bots are left, so the match ends") if table_state.match.ending else ""
    own, values = (
        seat is not None and seat.number in table_state.match.winners,
        {"name": names[winner]},
    )
    if len(winners := table_state.match.winners) > 1:
        together = _("%(names)s win the match") % _listed([names[each] for each in winners])
        return _("Your side wins the match") if own else together
    winner = seat.number if seat and own else winner
    if (
        table_state.participants[winner].result == MatchResult.WON
        or table_state.seats[winner].is_bot
    ):
        return _("You win the match") if own else _("%(name)s wins the match") % values
    if own:
        return _("Your seat wins the match, with a bot's play")
    return _("%(name)s's seat wins the match, with a bot's play") % values


# For the reader, and for anyone else.
_CUT_SHORT = {
    Ending.RESIGNED: (gettext_lazy("You resigned"), gettext_lazy("%(names)s resigned")),
    Ending.LEFT: (gettext_lazy("You left the match"), gettext_lazy("%(names)s left the match")),
    Ending.REMOVED: (
        gettext_lazy("An organiser removed you"),
        gettext_lazy("An organiser removed %(names)s"),
    ),
    Ending.TIMED_OUT: (
        gettext_lazy("You ran out of time"),
        gettext_lazy("%(names)s ran out of time"),
    ),
}


def _cut_short(table_state: TableState, seat: Seat | None, names: Sequence[str]) -> HandEnd | None:
    """How a match ended, if that was not by its cards."""
    if table_state.match.ending == Ending.CALLED_OFF:
        absent = [each.number for each in table_state.participants if each.no_show]
        idle = _listed(
            [names[number] for number in absent or sorted(endings.yet_to_move(table_state))]
        )
        if table_state.match.policy.arranged:
            return HandEnd(_("The game is forfeited"), _("It goes against %(names)s.") % idle)
        why = _("No move was made by %(names)s, so it counts for nobody.") % idle
        return HandEnd(_("The match is called off"), why)
    if table_state.match.ending not in _CUT_SHORT:
        return None
    gave_up = [
        each.number for each in table_state.participants if each.gave_up(table_state.match.policy)
    ]
    if len(gave_up) > 1 and table_state.match.policy.strict:
        return HandEnd(_("%(names)s gave up") % _listed([names[number] for number in gave_up]))
    yours, theirs = _CUT_SHORT[Ending(table_state.match.ending)]
    headline = yours if seat and seat.number in gave_up else theirs
    return HandEnd(headline % _listed([names[number] for number in gave_up]))


def _onward(table_state: TableState, seat: Seat | None, names: Sequence[str]) -> Onward:
    if seat and table_state.stage is Stage.FINISHED and table_state.match.policy.arranged:
        return Onward(_("Continue"), url=reverse("game-onward", args=[table_state.hand.slug]))
    if not seat or seat.away or table_state.match.paused_at:
        return Onward()
    awaited = _listed([names[each.number] for each in matches.awaited(table_state)])
    waiting = _("Waiting for %(names)s.") % awaited
    if table_state.stage is Stage.PLAYING:
        return (
            Onward(_("Next hand")) if seat in matches.awaited(table_state) else Onward(note=waiting)
        )
    if not table_state.match.policy.between_people:
        return Onward(_("Play a match") if table_state.match.policy.one_hand else _("Play again"))
    quick = (
        table_state.match.policy.strict and table_state.match.size == 2
    )  # the queue is the way on
    if missing := [names[each.number] for each in seating.missing(table_state)]:
        return Onward(
            note=_("A rematch needs %(names)s back.") % _listed(missing), reopen=not quick
        )
    if seat.ready:
        return Onward(
            note=waiting
            if matches.awaited(table_state)
            else _(TableReason.OTHER_IN_TIMED_GAME.value)
        )
    offers = [names[each.number] for each in table_state.people if each.ready]
    return Onward(
        _("Rematch"), _("A rematch is offered by %(names)s.") % _listed(offers) if offers else ""
    )


def _is_reviewable(table_state: TableState) -> bool:
    if not table_state.match.ending or table_state.match.policy.one_hand:
        return False
    return bool(table_state.tally.results) and not any(hand.is_secret for hand in table_state.hands)


def _standings(
    table_state: TableState, sides: Sequence[SideDisplay], sheet: ScoreSheet | None
) -> list[tuple[SideDisplay, str]]:
    if not sheet:
        return []
    places = table_state.tally.places
    if table_state.match.ending:
        places = tuple(each.place or 0 for each in table_state.participants)
    totals = zip(sides, sheet.totals, strict=True)
    return sorted(totals, key=lambda each: places[each[0].seats[0].number])


def between_hands_of(
    table_state: TableState,
    seat: Seat | None,
    seat_displays: Sequence[SeatDisplay],
    visitor: Reader,
) -> BetweenHands:
    hand, reader = table_state.hand, seat.number if seat else None
    names, result = [seat_display.name for seat_display in seat_displays], hand.result
    own_play = hand.winner not in hand.stood_in
    cut_short = _cut_short(table_state, seat, names)
    won = not cut_short and own_play and hand.was_won_by(reader)
    won_match = (
        reader is not None
        and table_state.stage is Stage.FINISHED
        and table_state.participants[reader].result == MatchResult.WON
        and not table_state.match.policy.one_hand
    )
    moment = ""
    if result and not cut_short:
        own_word = family_of(table_state.match.rules).moment(table_state.cards)
        moment = own_word or str(MOMENTS.get(result.outcome, ""))
    closed = why_closed(hand, played_it=seat is not None, reader=visitor) if result else None
    result_url, dealt_in = hand.policy.result_url, hand.of_dealt_in(names)
    if hand.policy.arranged and not (seat and table_state.match.ending):
        result_url = ""
    verdict = _verdict(table_state, seat, names)
    sheet = None if table_state.match.policy.one_hand else score_sheet(table_state.tally)
    sides = side_displays(table_state.match, seat_displays)
    standings = _standings(table_state, sides, sheet)
    return BetweenHands(
        latest=""
        if cut_short
        else status_of(table_state, table_state.view(reader), dealt_in).latest,
        end=cut_short
        or hand_end(table_state.cards, dealt_in, hand.hand_seat(reader), own_play=own_play),
        won=won,
        verdict=verdict,
        moment=_("Victory") if won_match else "" if verdict else moment,
        won_match=won_match,
        sheet=sheet,
        sides=sides,
        standings=standings,
        own_total=next((total for side, total in standings if side.seats[0].own), ""),
        closing=_(bot_family_of(table_state.match.rules).lesson.closing)
        if table_state.match.policy.guided
        else "",
        ratings=rating_moves(table_state, names, reader),
        level=level_after(table_state, seat.player if seat else None),
        seeks_again=bool(
            seat and table_state.match.ending and table_state.match.policy.from_the_queue
        ),
        onward=_onward(table_state, seat, names),
        result_url=reverse(result_url, args=[hand.slug]) if result_url else "",
        place_url=reverse("place", args=[hand.slug])
        if won and hand.ranked and hand.points > 0
        else "",
        closed=_(closed.value) if closed else "",
        revealed=(hand.deck, hand.salt) if result and not closed else None,
        reviewable=bool(result) and reader in hand.dealt_in and not hand.is_sealed,
        match_review=table_state.match.pk if seat and _is_reviewable(table_state) else None,
    )
