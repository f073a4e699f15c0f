"""The table between hands, and after a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.bots.lessons import lesson_for
from games.play import endings, matches, seating
from games.play.models import Ending, Seat, Showing
from games.play.reasons import Why
from games.play.records import why_closed
from games.play.table_state import Stage, TableState
from games.play.visibility import Reader
from games.tables.presenters.play import status_of
from games.tables.presenters.ratings import RatingMove, SoloLevel, level_after, rating_moves
from games.tables.presenters.results import MOMENTS, HandEnd, ScoreSheet, hand_end, score_sheet
from games.tables.presenters.seats import Sitter


@dataclass(frozen=True)
class Onward:
    """What the reader can do next."""

    button: str = ""  # asks for the next hand or match
    note: str = ""
    reopen: bool = False
    url: str = ""  # where the button leads, if away from this table


@dataclass(frozen=True, kw_only=True)
class Interval:
    latest: str
    end: HandEnd
    won: bool
    verdict: str
    moment: str  # a word to celebrate with
    won_match: bool
    sheet: ScoreSheet | None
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


def _verdict(now: TableState, seat: Seat | None, names: Sequence[str]) -> str:
    winner = now.match.winner
    if now.match.policy.one_hand or now.match.ending == Ending.CALLED_OFF:
        return ""
    if winner is None:
        if seat and seat.number not in now.tally.dealt_in:
            return _("You are out of the match")
        return _("Only bots are left, so the match ends") if now.match.ending else ""
    own, values = seat is not None and seat.number == winner, {"name": names[winner]}
    if now.participants[winner].showing == Showing.WON or now.seats[winner].is_bot:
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


def _cut_short(now: TableState, seat: Seat | None, names: Sequence[str]) -> HandEnd | None:
    """How a match ended, if that was not by its cards."""
    if now.match.ending == Ending.CALLED_OFF:
        absent = [each.number for each in now.participants if each.no_show]
        idle = _listed([names[number] for number in absent or sorted(endings.yet_to_move(now))])
        if now.match.policy.arranged:
            return HandEnd(_("The game is forfeited"), _("It goes against %(names)s.") % idle)
        why = _("No move was made by %(names)s, so it counts for nobody.") % idle
        return HandEnd(_("The match is called off"), why)
    if now.match.ending not in _CUT_SHORT:
        return None
    gave_up = [each.number for each in now.participants if each.gave_up(now.match.policy)]
    if len(gave_up) > 1 and now.match.policy.strict:
        return HandEnd(_("%(names)s gave up") % _listed([names[number] for number in gave_up]))
    yours, theirs = _CUT_SHORT[Ending(now.match.ending)]
    headline = yours if seat and seat.number in gave_up else theirs
    return HandEnd(headline % _listed([names[number] for number in gave_up]))


def _onward(now: TableState, seat: Seat | None, names: Sequence[str]) -> Onward:
    if seat and now.stage is Stage.FINISHED and now.match.policy.arranged:
        return Onward(_("Continue"), url=reverse("game-onward", args=[now.hand.slug]))
    if not seat or seat.away:
        return Onward()
    awaited = _listed([names[each.number] for each in matches.awaited(now)])
    waiting = _("Waiting for %(names)s.") % awaited
    if now.stage is Stage.PLAYING:
        return Onward(_("Next hand")) if seat in matches.awaited(now) else Onward(note=waiting)
    if not now.match.policy.between_people:
        return Onward(_("Play a match") if now.match.policy.one_hand else _("Play again"))
    quick = now.match.policy.strict and now.match.size == 2  # the queue is the way on
    if missing := [names[each.number] for each in seating.missing(now)]:
        return Onward(
            note=_("A rematch needs %(names)s back.") % _listed(missing), reopen=not quick
        )
    if seat.ready:
        return Onward(note=waiting if matches.awaited(now) else _(Why.OTHER_IN_TIMED_GAME.value))
    offers = [names[each.number] for each in now.people if each.ready]
    return Onward(
        _("Rematch"), _("A rematch is offered by %(names)s.") % _listed(offers) if offers else ""
    )


def _is_reviewable(now: TableState) -> bool:
    if not now.match.ending or now.match.policy.one_hand:
        return False
    return bool(now.tally.results) and not any(hand.is_secret for hand in now.hands)


def interval_of(
    now: TableState, seat: Seat | None, sitters: Sequence[Sitter], visitor: Reader
) -> Interval:
    hand, reader = now.hand, seat.number if seat else None
    names, result = [sitter.name for sitter in sitters], hand.result
    own_play = hand.winner not in hand.stood_in
    cut_short = _cut_short(now, seat, names)
    won = not cut_short and own_play and reader is not None and hand.winner == reader
    won_match = (
        reader is not None
        and now.stage is Stage.FINISHED
        and now.participants[reader].showing == Showing.WON
        and not now.match.policy.one_hand
    )
    moment = MOMENTS.get(result.outcome, "") if result and not cut_short else ""
    closed = why_closed(hand, played_it=seat is not None, reader=visitor) if result else None
    result_url, dealt_in = hand.policy.result_url, hand.of_dealt_in(names)
    if hand.policy.arranged and not (seat and now.match.ending):
        result_url = ""
    return Interval(
        latest="" if cut_short else status_of(now, now.view(reader), dealt_in).latest,
        end=cut_short or hand_end(now.cards, dealt_in, hand.hand_seat(reader), own_play=own_play),
        won=won,
        verdict=_verdict(now, seat, names),
        moment=_("Victory") if won_match else str(moment),
        won_match=won_match,
        sheet=None if now.match.policy.one_hand else score_sheet(now.tally),
        closing=_(lesson_for(now.match.rules).closing) if now.match.policy.guided else "",
        ratings=rating_moves(now, names, reader),
        level=level_after(now, seat.player if seat else None),
        seeks_again=bool(seat and now.match.ending and now.match.policy.from_the_queue),
        onward=_onward(now, seat, names),
        result_url=reverse(result_url, args=[hand.slug]) if result_url else "",
        place_url=reverse("place", args=[hand.slug])
        if won and hand.ranked and hand.points > 0
        else "",
        closed=_(closed.value) if closed else "",
        revealed=(hand.deck, hand.salt) if result and not closed else None,
        reviewable=bool(result) and reader in hand.dealt_in and not hand.is_sealed,
        match_review=now.match.pk if seat and _is_reviewable(now) else None,
    )
