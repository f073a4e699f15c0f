"""Results that look like hindsight stay off their ranking until a moderator clears them."""

from collections.abc import Sequence

from django.db import transaction
from django.dispatch import Signal

from games.players.models import Player
from games.players.names import search_key
from leaderboard import standings
from leaderboard.models import Case, Flag, Score

# Sent with `case`, once a moderator has changed whether its result is withheld.
hold_judged = Signal()


def _fields(player: Player, hands: Sequence[str], *, shared: bool) -> dict[str, object]:
    return {
        "player": player,
        "name": player.name,
        "search_key": search_key(player.name),
        "flag": Flag.HINDSIGHT,
        "flag_values": {"hands": list(hands), "shared": shared},
        "waiting": True,
        "withheld": True,
    }


@transaction.atomic
def hold_score(score: Score, *, shared: bool) -> None:
    """One that a moderator has hidden, or has judged before, is left as it is."""
    Player.objects.lock(score.player_id)
    if Case.objects.filter(score=score, flag=Flag.HINDSIGHT).exists():
        return
    if Score.objects.filter(pk=score.pk, hidden=False).update(hidden=True, held=True):
        fields = _fields(score.player, [score.hand.slug], shared=shared)
        Case.objects.update_or_create(score=score, defaults=fields)
        standings.rebuild(score.player)


def hold_hands(player: Player, hands: Sequence[str], *, shared: bool) -> Case:
    """The caller keeps the result off its own ranking, and listens for `hold_judged`."""
    return Case.objects.create(**_fields(player, hands, shared=shared))


def judge(case: Case, *, withheld: bool) -> None:
    """For a player whom the caller has locked."""
    case.withheld, case.waiting = withheld, False
    case.save(update_fields=["withheld", "waiting"])
    if Score.objects.filter(case=case).update(hidden=withheld, held=False):
        standings.rebuild(case.player)
    hold_judged.send(Case, case=case)
