"""The tables that wait for a player, for the home page."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Prefetch, Q, Subquery
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _

from games.bots.roster import BOTS
from games.play.models import Hand, Match, Seat
from games.play.names import identity_at
from games.play.policies import POLICIES, Policy
from games.play.visibility import visible_to
from games.players.models import Player

_SET_DEALS = [kind for kind, policy in POLICIES.items() if policy.set_deal]


@dataclass(frozen=True, kw_only=True)
class WaitingTable:
    url: str
    slug: str
    title: str
    state: str
    score: str
    own_turn: bool
    live: bool
    cost: str  # of dismissing it


def cost_of_leaving_daily(policy: Policy) -> str:
    if not policy.one_attempt:
        return ""
    return _("This is your one ranked attempt at this Daily. Leave now, and the day is lost.")


def _title(match: Match, hand: Hand | None, seat: Seat) -> str:
    if hand and hand.policy.set_deal:
        return str(hand.kind_in_force.label)
    game = {"game": _(match.rules.name)}
    others = [each for each in match.table.seats.all() if each is not seat and not each.is_bot]
    if others:
        names = ", ".join(identity_at(each, match, insider=True).name for each in others)
        return _("%(game)s with %(names)s") % (game | {"names": names})
    if not match.started_at:
        return _("%(game)s with friends") % game
    return _("%(game)s against %(bot)s") % (game | {"bot": _(BOTS[match.bot].as_opponent)})


def _state(match: Match, hand: Hand | None, seat: Seat) -> tuple[str, bool]:
    """In words, and whether it is for the player to act."""
    if match.ending:
        return _("Rematch offered"), not seat.ready
    if match.paused_at:
        return _("Paused"), False
    if seat.is_awaited:
        return _("The others are waiting for you."), True
    if seat.away:
        return _("Given up") if match.policy.strict else _("A bot has your seat"), False
    if not hand:
        return _("Not begun"), False
    if hand.finished_at and not seat.ready:
        return _("Next hand"), True
    return (_("Your turn"), True) if match.to_move == seat.number else (_("Their turn"), False)


def _cost(match: Match, hand: Hand | None, seat: Seat) -> str:
    if not hand or match.ending or seat.away:
        return ""
    if match.policy.arranged and not match.table.live:
        return _("If you have made a move, that forfeits this deal. You stay in the tournament.")
    if match.policy.arranged:
        return _("That forfeits this game. You stay in the tournament.")
    if match.policy.strict:
        return _("That loses the match, or calls it off if someone has yet to move.")
    if match.policy.leaving_loses:
        return _("That loses the match.")
    if match.policy.between_people:
        return _("A bot takes your seat, and the match counts as one that you left.")
    ends = _("That ends the match. Hands already won stay on the boards.") * any(match.totals)
    return cost_of_leaving_daily(hand.policy) or ends


def _waiting(match: Match, player: Player) -> WaitingTable:
    seat = next(each for each in match.table.seats.all() if each.player_id == player.pk)
    hand = next(iter(match.latest), None)  # type: ignore[attr-defined]
    state, own_turn = _state(match, hand, seat)
    if own_turn and match.over_days and match.deadline:
        left = {"state": state, "time": timeuntil(match.deadline, depth=1)}
        state = _("%(state)s, %(time)s left") % left
    totals = match.rules.side_totals(match.totals, seat.number)
    return WaitingTable(
        url=match.table.get_absolute_url(),
        slug=match.table.slug,
        title=_title(match, hand, seat),
        state=state,
        score=" : ".join(map(str, totals)) if any(totals) else "",
        own_turn=own_turn,
        live=match.table.live,
        cost=_cost(match, hand, seat),
    )


def tables_waiting_for(player: Player) -> list[WaitingTable]:
    """Those where it is the player's turn come first, and of them those where people wait."""
    hands = Hand.objects.order_by("-number")
    own_seats = player.seats.filter(
        visible_to(player.pk, "table"), dismissed=False, table__closed=False
    )
    offered = Exists(Seat.objects.filter(table=OuterRef("table"), ready=True))
    matches = (
        Match.objects.filter(Q(ending="") | offered, current=True, table__seats__in=own_seats)
        .alias(last_kind=Subquery(hands.filter(match=OuterRef("pk")).values("kind")[:1]))
        # A Daily is done with when its hand ends, though its table could deal another.
        .filter(~Q(last_kind__in=_SET_DEALS) | Q(to_move__isnull=False) | Q(started_at=None))
        .select_related("table")
        .prefetch_related("table__seats__player", Prefetch("hands", hands[:1], to_attr="latest"))
        .order_by("-table__changed_at")
    )
    tables = [_waiting(match, player) for match in matches]
    return sorted(tables, key=lambda table: (not table.own_turn, not table.live))
