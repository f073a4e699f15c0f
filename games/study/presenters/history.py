"""A player's matches, each with its hands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.db.models import Prefetch
from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.play.models import Ending, Hand, Match, MatchResult, Participant
from games.play.names import names_in
from games.play.policies import ONE_HAND
from games.play.visibility import Reader
from games.players.models import Player
from games.rules.match import MatchState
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
    results: dict[str, str] = {
        MatchResult.WON: _("Won"),
        MatchResult.LOST: _("Lost"),
        MatchResult.RESIGNED: _("Resigned"),
        MatchResult.LEFT: _("Left"),
    }
    if match.policy.one_hand or (match.policy.set_deal and not own.result):
        return ""
    if match.ending == Ending.REMOVED and own.result == MatchResult.LEFT:
        return _("Removed")
    if own.result:
        return results[own.result]
    if match.ending == Ending.CALLED_OFF:
        return _("Called off")
    if own.place and own.place > 1:
        return _("Your partner left")
    return _("Won by a bot for you") if own.place == 1 else _("Unfinished")


def score_of(own: Participant, finished: Sequence[Hand]) -> str:
    """The player's own total comes first. A game with bonuses has two scores, so both are named."""

    def line(totals: Sequence[int]) -> str:
        return " : ".join(map(signed, own.match.rules.side_totals(totals, own.number)))

    match = own.match
    results = tuple(hand.result for hand in finished if hand.result)
    tally = MatchState(match.rules, match.size, match.target, results)
    final = [each.total for each in tally.final_scores()] if tally.winners else match.totals
    if final == match.totals:
        return line(final)
    scores = {"final": line(final), "hands": line(match.totals)}
    return _("%(final)s with bonuses, %(hands)s without") % scores


def against(own: Participant, reader: Reader) -> str:
    names = names_in(own.match, reader)
    others = get_text_list([name for n, name in enumerate(names) if n not in own.side], _("and"))
    if partner := next((names[n] for n in own.side if n != own.number), ""):
        return _("%(names)s, with %(partner)s as your partner") % {
            "names": others,
            "partner": partner,
        }
    return others


def _hand_link(hand: Hand, seat: int, *, opens: bool) -> HandLink:
    url = reverse("as-seen" if hand.is_secret else "replay", args=[hand.slug])
    return HandLink(url if opens else "", result_for(hand, seat))


def _past(own: Participant, reader: Reader) -> PastMatch:
    match, finished = own.match, list(own.match.hands.all())
    hands = [hand for hand in finished if own.number not in hand.sitting_out]
    opens = reader.may_see(match.table)
    secret = not opens or any(hand.is_secret for hand in hands)
    return PastMatch(
        match=match,
        against=against(own, reader),
        result=result_of(own),
        score=score_of(own, finished) if len(hands) > 1 else "",
        hands=[_hand_link(hand, own.number, opens=opens) for hand in hands],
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
    if result := filters.get("result"):
        lost = [MatchResult.LOST, MatchResult.RESIGNED, MatchResult.LEFT]
        played = played.filter(result__in=lost if result == MatchResult.LOST else [result])
        played = played.exclude(match__kind__in=ONE_HAND)
    finished = Hand.objects.filter(finished_at__isnull=False).defer("deck").order_by("number")
    played = played.select_related("match__table").prefetch_related(
        "match__participants__player", Prefetch("match__hands", finished)
    )
    page = Paginator(played.order_by("-pk"), PAGE_SIZE).get_page(number)
    reader = Reader(player.pk if player else None)
    return page, [_past(own, reader) for own in page]
