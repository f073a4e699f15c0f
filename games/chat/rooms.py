"""Who is in a chat, and under what names."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from games.play.models import Participant, Seat
from games.play.policies import Kind
from games.play.visibility import may_see
from games.players import friends
from games.players.identity import Identity, identity_of
from games.players.models import Player


@dataclass(frozen=True)
class Room:
    """As one of its people finds it."""

    path: str  # of the page that it is on
    reader: Player
    names: Mapping[int, Identity]
    table: str = ""  # the slug of the table whose sockets carry it
    hearers: tuple[int, ...] = ()  # those at that table who have neither muted nor blocked it
    is_silent: bool = False  # Partners are playing a rated hand.

    def identity(self, author: Player) -> Identity:
        return self.names.get(author.pk) or identity_of(author)


def at_table(slug: str, player_id: int | None) -> Room | None:
    """None unless the player sits at that table, and it is one for friends."""
    rated_partners = Participant.objects.filter(
        match__table=OuterRef("table"),
        match__kind=Kind.RATED,
        match__to_move__isnull=False,
        match__current=True,
        side__len__gt=1,
    )
    seats = (
        Seat.objects.filter(table__slug=slug, table__has_chat=True, away=False)
        .annotate(is_blocked=friends.blocked_with(player_id, "player"))
        .annotate(is_silent=Exists(rated_partners))
        .select_related("player", "table")
        .order_by()
    )
    people = {seat.player: seat for seat in seats if seat.player}
    reader = next((player for player in people if player.pk == player_id), None)
    if not reader or not may_see(people[reader].table, player_id):
        return None
    return Room(
        people[reader].table.get_absolute_url(),
        reader,
        {p.pk: identity_of(p, insider=True, club_name=s.club_name) for p, s in people.items()},
        slug,
        tuple(p.pk for p, seat in people.items() if p.talk and not seat.is_blocked),
        people[reader].is_silent,
    )
