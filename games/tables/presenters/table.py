"""Everything that the table's templates may show to one visitor. They never get the state."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.timesince import timeuntil
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import jobs
from games.play import pausing, seating, talk, visibility
from games.play.models import Closing, Hand
from games.play.policies import Policy
from games.play.table_state import Stage, TableState
from games.play.visibility import ClubLinks
from games.players.models import Player
from games.rules.moves import Move
from games.rules.variant import Variant
from games.tables.forms import CLOCKS
from games.tables.presenters import terms
from games.tables.presenters.between_hands import BetweenHands, between_hands_of
from games.tables.presenters.fairness import DealProof, NextDeal, next_deal, proof_of
from games.tables.presenters.families import family_of
from games.tables.presenters.gathering import Gathering, gathering_of
from games.tables.presenters.play import Play, play_of
from games.tables.presenters.seats import SeatDisplay, seat_displays
from games.tables.presenters.waiting import cost_of_leaving_daily
from games.tables.readers import reader_of

LAST_CALL = timedelta(hours=2)  # before a ranking closes, the table says when


_LONG_THOUGHT = timedelta(seconds=10)
_CLOSINGS: dict[str, object] = {
    Closing.DECLINED: gettext_lazy("The challenge was declined."),
    Closing.CANCELLED: gettext_lazy("Its tournament was cancelled, so this game does not count."),
    Closing.TIME_UP: gettext_lazy("Its tournament ended before this deal was finished."),
    Closing.REMOVED: gettext_lazy("An organiser has removed you from this tournament."),
}


@dataclass(frozen=True)
class Deal:
    slug: str
    number: int
    fingerprint: str
    ranked: bool
    policy: Policy


@dataclass(frozen=True)
class Preview:
    """What a link to the table says in a chat."""

    title: str
    about: str


@dataclass(frozen=True, kw_only=True)
class TablePage:
    url: str
    slug: str
    version: int
    cards_version: int
    match_id: int
    stage: Stage
    live: bool
    code: str
    link: str
    rules: Variant
    rules_url: str
    length: str  # of the match
    house_rules: str
    terms: str  # what kind of match it is, beside the game's name
    notice: str
    seat_displays: Sequence[SeatDisplay]
    seated: bool
    may_return: bool
    may_resign: bool
    may_pause: bool
    may_set_clock: bool
    is_paused: bool
    has_chat: bool
    has_partners: bool
    is_silent: bool
    club: ClubLinks | None
    clock: int
    prefs: Player
    seconds: str  # left on the clock
    time_left: str  # the same in words, where it is hours or days
    policy: Policy
    over_days: bool
    thinking: bool  # a bot's turn is on its way, and no socket will tell of it
    closed_because: str
    deal: Deal | None
    proof: DealProof | None
    next_deal: NextDeal | None  # for someone who may cut it
    gathering: Gathering | None
    play: Play | None
    between_hands: BetweenHands | None

    @property
    def phase(self) -> str:
        return self.play.phase if self.play else "waiting" if self.gathering else "over"

    @property
    def is_shared_view(self) -> bool:
        """The reader only watches, and has no form to send."""
        return not self.seated and self.stage in (Stage.PLAYING, Stage.FINISHED)

    @property
    def may_keep(self) -> bool:
        is_open = self.stage is not Stage.CLOSED
        return is_open and self.seated and self.policy.is_informal and not self.club

    @property
    def clocks(self) -> Sequence[tuple[int, object]]:
        return list(CLOCKS.items())

    @property
    def phrases(self) -> Sequence[tuple[str, object]]:
        return list(talk.PHRASES.items()) if self.live and self.seated else ()

    @property
    def keys(self) -> list[tuple[str, str]]:
        return [
            ("S", _("Draw from the stock")),
            ("D", _("Take the discard")),
            ("← →", _("Go from card to card")),
            (_("Space"), _("Select the card")),
            ("X", _("Discard the selected card")),
            *family_of(self.rules).keys(self.rules),
            (_("Shift") + " ← →", _("Move the card in your hand")),
            ("O", _("Sort another way")),
            *[("H", _("Hint"))] * (not self.live),
            ("N", _("Next hand")),
            ("Esc", _("Clear the selection, or close this")),
        ]

    @property
    def preview(self) -> Preview:
        game, host = _(self.rules.name), self.gathering and self.gathering.host
        if not host:
            return Preview(game, _(self.rules.about))
        title = _("%(name)s invites you to %(game)s") % {"name": host.name, "game": game}
        entry = _("It is rated.") if self.policy.rated else _("No sign-up is needed.")
        return Preview(title, f"{_(self.rules.about)} {entry}")

    @property
    def cost_of_leaving(self) -> str:
        return cost_of_leaving_daily(self.deal.policy) if self.play and self.deal else ""


def _deal(hand: Hand) -> Deal:
    return Deal(hand.slug, hand.number, hand.fingerprint, hand.ranked, hand.policy)


def _code(table_state: TableState) -> str:
    return f"{table_state.table.code[:3]} {table_state.table.code[3:]}".strip()


def _terms(table_state: TableState) -> str:
    match = table_state.match
    target = terms.length_of(match)
    if match.policy.strict:
        rated = _("%(terms)s, rated") if match.policy.rated else _("%(terms)s, unrated")
        return rated % {"terms": target}
    if not match.started_at:
        return target
    if match.policy.between_people:
        return f"{target} · {_code(table_state)}" if table_state.table.code else target
    if table_state.hand.policy.set_deal:
        return str(table_state.hand.kind_in_force.label)
    if not table_state.hand.ranked:
        return _("%(terms)s, unranked") % {"terms": target}
    return target if match.ranked else _("%(terms)s, match unranked") % {"terms": target}


def _notice(table_state: TableState) -> str:
    if not table_state.in_play:
        return ""
    return _bots_fault(table_state) or _deadline_notice(table_state)


def _bots_fault(table_state: TableState) -> str:
    since = table_state.match.thinking_since
    slow = since and timezone.now() - since > _LONG_THOUGHT
    if not (slow and jobs.is_set_aside("play_bots_turns", table_state.table.slug)):
        return ""
    return _(
        "The computer could not make its move. "
        "The site's admin can see the fault, and it is tried again tomorrow."
    )


def _deadline_notice(table_state: TableState) -> str:
    """What a hand with a ranking of its own still counts for, as that ranking closes."""
    hand = table_state.hand
    if not hand.secret_until or hand.kind_in_force != hand.kind:
        return (
            _("This Daily's ranking has closed, so the hand is now practice.")
            if hand.secret_until
            else ""
        )
    if hand.policy.one_attempt and hand.secret_until - timezone.now() < LAST_CALL:
        closes = {"time": f"{hand.secret_until:%H:%M}"}
        return _("Finish by %(time)s UTC, or this Daily counts only as practice.") % closes
    return ""


def table_page(
    request: HttpRequest, table_state: TableState, player_id: int | None, tried: Move | None = None
) -> TablePage:
    table, match, stage, seat = (
        table_state.table,
        table_state.match,
        table_state.stage,
        table_state.seat_of(player_id),
    )
    seated, dealt = seat_displays(table_state, seat), stage in (Stage.PLAYING, Stage.FINISHED)
    removed = None if seat and not seat.away else seating.why_removed(table, player_id)
    resigned = seat is not None and seating.has_given_up(table_state, seat)
    playing = (
        seat is not None and stage is Stage.PLAYING and seat.number in table_state.hand.dealt_in
    )
    visitor = (seat and seat.player) or Player.objects.filter(pk=player_id or 0).first() or Player()
    left = (match.deadline - timezone.now()).total_seconds() if match.deadline else None
    between_hands, proof = None, None
    if dealt and not table_state.in_play:
        between_hands = between_hands_of(table_state, seat, seated, reader_of(request))
    if dealt:
        proof = proof_of(
            table_state.hand,
            seat.number if seat else None,
            is_open=bool(between_hands and between_hands.revealed),
            playing=table_state if table_state.in_play else None,
        )
    may_cut = stage is Stage.GATHERING or (seat and between_hands)
    # Nothing that a move sends back shows the club, so a move does not ask after it.
    shows_club = table.has_chat and not (table_state.in_play and "HX-Request" in request.headers)
    club = visibility.clubs().links_at(table) if shows_club else None
    link = club.invitation if club and seat and not removed else table.get_absolute_url()
    return TablePage(
        url=table.get_absolute_url(),
        slug=table.slug,
        version=table.version,
        cards_version=table.cards_version,
        match_id=match.pk,
        stage=stage,
        live=table.live,
        code=_code(table_state),
        link=request.build_absolute_uri(link) if table.live else "",
        rules=match.rules,
        rules_url=terms.rules_url(match),
        length=terms.length_of(match),
        house_rules=terms.house_rules_of(match.rules),
        terms=_terms(table_state),
        notice=_(removed.value) if removed else _notice(table_state),
        seat_displays=seated,
        seated=seat is not None,
        may_return=seat is not None and seat.away and not (resigned or removed),
        may_resign=playing and match.policy.between_people and not resigned,
        may_pause=pausing.may_pause(table_state, seat),
        may_set_clock=pausing.may_set_clock(table_state, seat),
        is_paused=match.paused_at is not None,
        has_chat=table.has_chat and seat is not None,
        has_partners=match.rules.has_partners(match.size),
        is_silent=table_state.forbids_signals,
        club=club,
        clock=match.clock,
        prefs=visitor,
        policy=match.policy,
        over_days=match.over_days,
        thinking=match.thinking_since is not None,
        closed_because=str(_CLOSINGS.get(table.closed_because, "")),
        time_left=timeuntil(match.deadline, depth=1) if match.deadline and match.over_days else "",
        seconds="" if left is None else f"{max(0, left):.1f}",
        deal=_deal(table_state.hand) if dealt else None,
        gathering=gathering_of(table_state, seat, seated, visitor)
        if stage is Stage.GATHERING
        else None,
        play=play_of(table_state, seat, seated, tried) if table_state.in_play else None,
        between_hands=between_hands,
        proof=proof,
        next_deal=next_deal(table_state, seat) if may_cut else None,
    )
