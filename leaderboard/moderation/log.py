"""Writing the log, and the notices that tell players of it."""

from django.db.models import QuerySet

from games.inbox import sending
from games.players.models import Player, User
from games.players.names import search_key
from leaderboard.message_kinds import RULING
from leaderboard.models import Act, Notice, Ruling, RulingValues, Score

UNTOLD = (Act.DISMISS, Act.REOPEN)  # nothing was done to the player


def write(
    moderator: User,
    reason: str,
    act: Act,
    player: Player,
    values: RulingValues,
    *,
    score: Score | None,
    undoes: Ruling | None,
) -> Ruling:
    names = (player.name, values.get("name", ""), values.get("new_name", ""), moderator.username)
    ruling = Ruling.objects.create(
        moderator_number=moderator.pk,
        moderator_name=moderator.username,
        act=act,
        player_number=player.pk,
        player_name=player.name,
        score_number=score.pk if score else None,
        reason=reason,
        values=values,
        undoes=undoes,
        search_key=search_key(" ".join((*names, reason))),
    )
    # A barred name can outlive its player.
    if act not in UNTOLD and Player.objects.filter(pk=player.pk).exists():
        Notice.objects.create(player=player, ruling=ruling)
        sending.send(RULING, [player.pk], ruling=ruling.pk)
    return ruling


def sanctions_of(player: Player) -> QuerySet[Ruling]:
    """The latest first. By way of the notices, which follow a guest into an account."""
    return Ruling.objects.filter(notice__player=player).order_by("-pk")
