"""The table between hands, and after a match."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.bots.lessons import lesson_for
from games.play import matches, seating
from games.play.models import Ending, Seat, Showing
from games.play.records import why_closed
from games.play.table_state import Stage, TableState
from games.players.models import User
from games.tables.presenters.play import status_of
from games.tables.presenters.results import MOMENTS, HandEnd, ScoreSheet, hand_end, score_sheet
from games.tables.presenters.seats import Sitter


@dataclass(frozen=True)
class Onward:
    """What the reader can do next."""

    button: str = ""  # asks for the next hand or match
    note: str = ""
    reopen: bool = False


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
    onward: Onward
    result_url: str  # what the hand counted for
    place_url: str
    closed: str  # why the deck and the replay may not be seen
    revealed: tuple[str, str] | None  # the deck and the salt


def _listed(names: Sequence[str]) -> dict[str, object]:
    return {"names": get_text_list(list(names), _("and"))}


def _verdict(now: TableState, seat: Seat | None, names: Sequence[str]) -> str:
    winner = now.match.winner
    if now.match.policy.guided:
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


def _resignation(now: TableState, seat: Seat | None, names: Sequence[str]) -> HandEnd:
    resigned = [each.number for each in now.participants if each.showing == Showing.RESIGNED]
    if seat and seat.number in resigned:
        return HandEnd(_("You resigned"))
    return HandEnd(_("%(names)s resigned") % _listed([names[number] for number in resigned]))


def _onward(now: TableState, seat: Seat | None, names: Sequence[str]) -> Onward:
    if not seat or seat.away:
        return Onward()
    awaited = _listed([names[each.number] for each in matches.awaited(now)])
    waiting = _("Waiting for %(names)s.") % awaited
    if now.stage is Stage.PLAYING:
        return Onward(_("Next hand")) if seat in matches.awaited(now) else Onward(note=waiting)
    if not now.match.policy.between_people:
        return Onward(_("Play a match") if now.match.policy.guided else _("Play again"))
    if missing := [names[each.number] for each in seating.missing(now)]:
        return Onward(note=_("A rematch needs %(names)s back.") % _listed(missing), reopen=True)
    if seat.ready:
        return Onward(note=waiting)
    offers = [names[each.number] for each in now.people if each.ready]
    return Onward(
        _("Rematch"), _("A rematch is offered by %(names)s.") % _listed(offers) if offers else ""
    )


def interval_of(
    now: TableState, seat: Seat | None, sitters: Sequence[Sitter], user: User | AnonymousUser
) -> Interval:
    hand, reader = now.hand, seat.number if seat else None
    names, result = [sitter.name for sitter in sitters], hand.result
    own_play = hand.winner not in hand.stood_in
    resigned = now.match.ending == Ending.RESIGNED
    won = not resigned and own_play and reader is not None and hand.winner == reader
    won_match = (
        reader is not None
        and now.stage is Stage.FINISHED
        and now.participants[reader].showing == Showing.WON
        and not now.match.policy.guided
    )
    moment = MOMENTS.get(result.outcome, "") if result and not resigned else ""
    closed = why_closed(hand, played_it=seat is not None, user=user) if result else None
    result_url, dealt_in = hand.policy.result_url, hand.of_dealt_in(names)
    return Interval(
        latest="" if resigned else status_of(now, now.view(reader), dealt_in).latest,
        end=_resignation(now, seat, names)
        if resigned
        else hand_end(now.cards, dealt_in, hand.hand_seat(reader), own_play=own_play),
        won=won,
        verdict=_verdict(now, seat, names),
        moment=_("Victory") if won_match else str(moment),
        won_match=won_match,
        sheet=None if now.match.policy.guided else score_sheet(now.tally),
        closing=_(lesson_for(now.match.rules).closing) if now.match.policy.guided else "",
        onward=_onward(now, seat, names),
        result_url=reverse(result_url, args=[hand.slug]) if result_url else "",
        place_url=reverse("place", args=[hand.slug])
        if won and hand.ranked and hand.points > 0
        else "",
        closed=_(closed.value) if closed else "",
        revealed=(hand.deck, hand.salt) if result and not closed else None,
    )
