"""A player's matches, each with its hands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Prefetch
from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.play.models import Ending, Hand, Match, Participant, Showing
from games.play.names import name_of
from games.play.policies import ONE_HAND
from games.players.models import Player
from games.tables.presenters.profile import result_for
from games.tables.presenters.words import signed

PAGE_SIZE = 20


@dataclass(frozen=True)
class HandLink:
    url: str
    result: str


@dataclass(frozen=True, kw_only=True)
class PastMatch:
    match: Match
    against: str
    result: str
    score: str
    hands: Sequence[HandLink]
    reviewable: bool


def result_of(own: Participant) -> str:
    """Nothing where the hands say it all."""
    match = own.match
    showings: dict[str, str] = {
        Showing.WON: _("Won"),
        Showing.LOST: _("Lost"),
        Showing.RESIGNED: _("Resigned"),
        Showing.LEFT: _("Left"),
    }
    if match.policy.one_hand or (match.policy.set_deal and not own.showing):
        return ""
    if own.showing:
        return showings[own.showing]
    if match.ending == Ending.CALLED_OFF:
        return _("Called off")
    return _("Won by a bot for you") if own.place == 1 else _("Unfinished")


def score_of(own: Participant) -> str:
    """The player's own total first."""
    totals = own.match.totals
    return " : ".join(map(signed, totals[own.number :] + totals[: own.number]))


def against(own: Participant) -> str:
    others = (each for each in own.match.participants.all() if each.number != own.number)
    return get_text_list([name_of(each, own.match, insider=True) for each in others], _("and"))


def _past(own: Participant) -> PastMatch:
    match = own.match
    hands = [hand for hand in match.hands.all() if own.number not in hand.sitting_out]
    secret = any(hand.is_secret for hand in hands)
    return PastMatch(
        match=match,
        against=against(own),
        result=result_of(own),
        score=score_of(own) if len(hands) > 1 else "",
        hands=[
            HandLink(
                reverse("as-seen" if hand.is_secret else "replay", args=[hand.slug]),
                result_for(hand, own.number),
            )
            for hand in hands
        ],
        reviewable=bool(match.ending and hands) and not secret and not match.policy.one_hand,
    )


def history_of(
    player: Player | None, filters: Mapping[str, str], number: str | None
) -> tuple[Page[Participant], list[PastMatch]]:
    played = player.participations.all() if player else Participant.objects.none()
    if rules_id := filters.get("rules"):
        played = played.filter(match__rules_id=rules_id)
    if kind := filters.get("kind"):
        played = played.filter(match__kind=kind)
    if showing := filters.get("showing"):
        lost = [Showing.LOST, Showing.RESIGNED, Showing.LEFT]
        played = played.filter(showing__in=lost if showing == Showing.LOST else [showing])
        played = played.exclude(match__kind__in=ONE_HAND)
    finished = Hand.objects.filter(finished_at__isnull=False).defer("deck").order_by("number")
    played = played.select_related("match").prefetch_related(
        "match__participants__player", Prefetch("match__hands", finished)
    )
    page = Paginator(played.order_by("-pk"), PAGE_SIZE).get_page(number)
    return page, [_past(own) for own in page]
