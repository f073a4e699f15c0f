"""Following and blocking. Neither needs the other player's consent, and neither tells them."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext_noop

from games.players import limits
from games.players.identity import identity_of
from games.players.models import Player, Relation, RelationKind
from games.players.refusals import Reason, Refusal

MOST = 500  # followed and blocked together


class Unrelated(Reason):
    YOURSELF = gettext_noop("You can't follow or block yourself.")
    TOO_MANY = gettext_noop("You can follow and block %(most)d players in all. Remove one first.")
    NO_SUCH_PLAYER = gettext_noop("That player is no longer here.")


@transaction.atomic
def set_relation(player: Player, other_id: int, kind: RelationKind | None) -> None:
    if other_id == player.pk:
        raise Refusal(Unrelated.YOURSELF)
    if len(Player.objects.filter(pk__in=[player.pk, other_id]).locked()) < 2:
        raise Refusal(Unrelated.NO_SUCH_PLAYER, 404)
    if kind is None:
        player.relations.filter(other=other_id).delete()
        return
    limits.spend("friends", player.pk)
    if player.relations.exclude(other=other_id).count() >= MOST:
        raise Refusal(Unrelated.TOO_MANY, most=MOST)
    player.relations.update_or_create(other_id=other_id, defaults={"kind": kind})


def relation_to(player: Player | None, other: Player) -> str:
    own = Relation.objects.filter(player=player or 0, other=other)
    return own.values_list("kind", flat=True).first() or ""


def related(player_id: int | None, kind: RelationKind) -> QuerySet[Player]:
    return Player.objects.filter(related_from__player=player_id or 0, related_from__kind=kind)


def blocked_with(player_id: int | None, column: str) -> Exists:
    """Whether the player and the one in an outer query's column are kept apart, by either."""
    own, other = player_id or 0, OuterRef(column)
    either = Q(player=own, other=other) | Q(player=other, other=own)
    return Exists(Relation.objects.filter(either, kind=RelationKind.BLOCK))


def is_blocked_by(player_ids: Iterable[int], player_id: int | None) -> bool:
    blocks = Relation.objects.filter(player__in=player_ids, kind=RelationKind.BLOCK)
    return player_id is not None and blocks.filter(other=player_id).exists()


def merge(guest: Player, account: Player) -> None:
    """Where both had a say about someone, the account's stands. A block of the guest stays."""
    pair = [guest, account]
    own = guest.relations.exclude(other__in=pair).exclude(
        other__in=account.relations.values("other")
    )
    own.update(player=account)
    blockers = guest.related_from.filter(kind=RelationKind.BLOCK).values("player")
    account.related_from.filter(player__in=blockers).update(kind=RelationKind.BLOCK)
    theirs = guest.related_from.exclude(player__in=pair)
    theirs.exclude(player__in=account.related_from.values("player")).update(other=account)


def export(player: Player) -> dict[str, object]:
    relations = [
        {"other__name": identity_of(each.other).name, "relation": each.kind}
        for each in player.relations.select_related("other").order_by("pk")
    ]
    return {"friends.json": relations}
