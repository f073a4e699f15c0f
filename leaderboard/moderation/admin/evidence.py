"""What a moderator is shown of rated matches: those behind a flag, and what a refund would do."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, Prefetch
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.play.models import Ending, Hand, Match, Participant
from games.players.models import Player, User
from games.ratings.models import RatingChange
from games.rules.rulesets import RULESETS
from leaderboard.models import Case
from leaderboard.moderation import farming, refunds, wording
from leaderboard.moderation.admin import cells
from leaderboard.moderation.moderators import may_act_on

MOST_SHOWN = 100
_ENDINGS: dict[str, object] = {
    Ending.PLAYED_OUT: gettext_lazy("Played out"),
    Ending.RESIGNED: gettext_lazy("Resigned"),
    Ending.LEFT: gettext_lazy("Left"),
    Ending.TIMED_OUT: gettext_lazy("Out of time"),
}


@dataclass(frozen=True)
class SeatLine:
    who: str
    result: str
    change: RatingChange | None
    cancelled: bool


@dataclass(frozen=True)
class MatchLine:
    when: str
    game: str
    length: str
    ending: str
    seats: list[SeatLine]
    replays: list[str]


def _length(match: Match) -> str:
    assert match.started_at and match.ended_at
    moves = sum(hand.length for hand in match.hands.all())  # type: ignore[attr-defined]
    minutes, seconds = divmod(int((match.ended_at - match.started_at).total_seconds()), 60)
    words = ngettext(
        "%(moves)d move in %(minutes)d min %(seconds)d s",
        "%(moves)d moves in %(minutes)d min %(seconds)d s",
        moves,
    )
    return words % {"moves": moves, "minutes": minutes, "seconds": seconds}


def _seat(each: Participant, change: RatingChange | None, cancelled: set[int]) -> SeatLine:
    return SeatLine(
        cells.player_link(each.player) if each.player else _("A deleted player"),
        _("won") if each.place == 1 else _("place %(place)d") % {"place": each.place or 0},
        change,
        cancelled=change is not None and change.pk in cancelled,
    )


def _line(match: Match, cancelled: set[int]) -> MatchLine:
    assert match.ended_at
    changes = {change.seat: change for change in match.rating_changes.all()}
    seats = sorted(match.participants.all(), key=lambda each: each.place or 0)
    return MatchLine(
        cells.when(match.ended_at),
        _(RULESETS[match.rules_id].name),
        _length(match),
        str(_ENDINGS.get(match.ending, "")),
        [_seat(each, changes.get(each.number), cancelled) for each in seats],
        [hand.get_absolute_url() for hand in match.hands.all() if hand.finished_at],
    )


def matches_of(case: Case) -> list[MatchLine]:
    """The latest first."""
    hands = Hand.objects.annotate(length=Count("moves__number")).order_by("number")
    flagged = Match.objects.filter(rating_changes__in=case.flag_values["changes"])
    matches = flagged.order_by("-ended_at", "-pk").prefetch_related(
        "participants__player", "rating_changes", Prefetch("hands", hands)
    )[:MOST_SHOWN]
    changes = [change for match in matches for change in match.rating_changes.all()]
    cancelled = {change.pk for change in changes} - refunds.in_force(changes).keys()
    return [_line(match, cancelled) for match in matches]


@dataclass(frozen=True)
class RefundLine:
    name: str
    moves: str
    within_reach: bool
    behind_the_flag: bool


def refund_of(players: Iterable[Player], moderator: User) -> list[RefundLine]:
    players, owed = list(players), defaultdict(list)
    partners = {pk for player in players for pk in farming.suspected_partners(player)}
    for change in {change for player in players for change in refunds.owed(player)}:
        owed[change.player_id].append(change)
    return [
        RefundLine(
            player.name,
            wording.moves_of_rating(
                {game: -points for game, points in refunds.by_game(owed[player.pk]).items()}
            ),
            may_act_on(moderator, player.user),
            player.pk in partners and player not in players,
        )
        for player in Player.objects.filter(pk__in=owed).select_related("user").order_by("name_key")
    ]
