"""Making a club of a friends' table, with its players and its rules."""

from typing import Any

from django.db import transaction

from games.clubs import message_kinds as kinds
from games.clubs import services
from games.clubs.models import Club, Role
from games.clubs.reasons import ClubReason
from games.inbox import sending
from games.play import services as table_services
from games.play.models import Match
from games.play.visibility import may_see
from games.players import friends
from games.players.models import Player
from games.players.refusals import Refusal
from games.rules.options import as_text


def _usual_table(match: Match) -> dict[str, Any]:
    terms = {"rules": match.rules_id, "players": match.size, "target": match.target}
    options = {name: as_text(value) for name, value in match.rules.options.items()}
    return terms | options | {"opponent": match.bot, "clock": match.clock}


@transaction.atomic
def keep_table(slug: str, owner: Player, name: str) -> Club:
    """A table that is already a club's gives that club, so a second press makes no other."""
    with table_services.changing(slug, owner.pk) as table_state:
        table, seat = table_state.table, table_state.seat_of(owner.pk)
        is_friends = table_state.match.policy.is_informal and not table.closed
        if not (seat and is_friends and may_see(table, owner.pk)):
            raise Refusal(ClubReason.ONLY_FRIENDS_TABLES, 403)
        if club := table.clubs.first():
            return club
        usual = _usual_table(table_state.match)
        club = services.create(owner, name, "", "", private=True, usual_table=usual)
        others = Player.objects.filter(pk__in=table_state.player_ids).exclude(pk=owner.pk)
        joining = list(others.filter(~friends.blocked_with(owner.pk, "pk")))
        for player in joining:
            club.memberships.create(player=player, role=Role.MEMBER)
        sending.send(
            kinds.LET_IN, [each.pk for each in joining], club.get_absolute_url(), club=club.pk
        )
        club.add_table(table)
        table_state.change(table, public=False, has_chat=True)
        table_state.note_news()
        return club
