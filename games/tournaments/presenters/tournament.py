"""A tournament's page, as one reader may see it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from games.bots.roster import BOTS
from games.clubs.models import IN_THE_CLUB
from games.play import presence, sightings
from games.play.models import Match
from games.play.sightings import Seen
from games.players.identity import Identity, identity_of
from games.players.models import Player
from games.tables.presenters.terms import house_rules_of, length_in
from games.tables.presenters.words import signed
from games.tournaments import entries, organising, pairing, swiss
from games.tournaments.forms import WINDOWS
from games.tournaments.models import Act, Entry, Game, LogEntry, Outcome, Stage, State, Tournament
from games.tournaments.running import PROCEDURES

PAGE_SIZE = 50
# Two bots take 12 to 18 turns over a hand of any game, and a round waits for its slowest table.
TURNS_A_HAND, SLOWEST_TABLE = 15, 1.4
SECONDS_A_TURN, SECONDS_BETWEEN = 10, 30  # and a tenth of the clock, for a turn

# By the leader's outcome.
_RESULTS: dict[str, StrOrPromise] = {
    "": gettext_lazy("About to begin"),
    Outcome.WON: gettext_lazy("%(first)s won"),
    Outcome.LOST: gettext_lazy("%(second)s won"),
    Outcome.BYE: gettext_lazy("A bye, which counts as a win"),
    Outcome.WALKOVER: gettext_lazy("%(second)s forfeited"),
    Outcome.NO_SHOW: gettext_lazy("%(first)s forfeited"),
    Outcome.UNPLAYED: gettext_lazy("Not played"),
}


@dataclass(frozen=True)
class Row:
    entry: Entry
    who: Identity
    own: bool

    @property
    def points(self) -> str:
        return signed(self.entry.points)

    @property
    def note(self) -> str:
        notes: dict[str, str] = {State.WITHDRAWN: _("withdrawn"), State.REMOVED: _("removed")}
        return notes.get(self.entry.state, _("you") if self.own else "")


@dataclass(frozen=True)
class Pairing:
    first: Identity
    second: Identity | None  # None beside a bye
    result: str
    url: str  # to watch it


def minutes_for(tournament: Tournament, rounds: int) -> int:
    """To the nearest five."""
    a_turn = SECONDS_A_TURN + tournament.clock / 10
    a_round = tournament.hands * (TURNS_A_HAND * a_turn + SECONDS_BETWEEN) * SLOWEST_TABLE
    return 5 * max(1, round(rounds * a_round / 300))


def terms_of(tournament: Tournament) -> str:
    rules, count = tournament.rules, {"count": tournament.rounds}
    if not tournament.is_swiss:
        deals = ngettext("%(count)d deal", "%(count)d deals", tournament.rounds) % count
        parts = [deals, _("against %(bot)s") % {"bot": _(BOTS[tournament.bot].as_opponent)}]
    else:
        rounds = ngettext("%(count)d round", "%(count)d rounds", tournament.rounds) % count
        hands = length_in(rules.lasting(tournament.hands), rules.targets[0])
        parts = [
            _("%(rounds)s of %(hands)s") % {"rounds": rounds, "hands": hands},
            _("%(seconds)d seconds a turn") % {"seconds": tournament.clock},
            _("rated") if tournament.rated else _("unrated"),
        ]
    return " · ".join([_(rules.name), tournament.get_format_display(), *parts])


def match_to_play(entry: Entry | None) -> Match | None:
    going = Match.objects.filter(games__entry=entry, ending="").select_related("table")
    return going.first() if entry and entry.state == State.PLAYING else None


def is_waiting_for(match: Match, player: Player) -> bool:
    """Whether a clock is running at a table that the player has not yet been to."""
    seat = match.table.seats.filter(player=player).first()
    return match.table.live and seat is not None and not presence.has_come(seat)


class TournamentPage:
    """Lazy, as a part of the page needs only some of it."""

    def __init__(
        self, tournament: Tournament, reader: Player | None, number: object = 1, browser: str = ""
    ) -> None:
        self._browser = browser
        self.tournament, self.reader, self._number = tournament, reader, number
        self.terms, self.house_rules = terms_of(tournament), house_rules_of(tournament.rules)
        self.fewest = PROCEDURES[tournament.format].FEWEST

    @cached_property
    def insider(self) -> bool:
        """Anyone may join the weekly, so it has no insiders."""
        tournament, reader = self.tournament, self.reader
        if not reader or tournament.week:
            return False
        if tournament.club:
            return tournament.club.role_of(reader) in IN_THE_CLUB
        return tournament.organiser_id == reader.pk or self.own is not None

    @cached_property
    def _club_names(self) -> dict[int, str]:
        club = self.tournament.club
        return dict(club.members.exclude(name="").values_list("player", "name")) if club else {}

    def named(self, player: Player | None) -> Identity:
        club_name = self._club_names.get(player.pk, "") if player else ""
        if player == self.reader:
            return identity_of(player, insider=True, club_name=club_name)
        until = None if self.tournament.club else self.tournament.finished_at
        return identity_of(player, insider=self.insider, until=until, club_name=club_name)

    def row(self, entry: Entry) -> Row:
        return Row(entry, self.named(entry.player), entry == self.own)

    @cached_property
    def own(self) -> Entry | None:
        return self.tournament.entries.filter(player=self.reader).first() if self.reader else None

    @cached_property
    def is_in(self) -> bool:
        return self.own is not None and self.own.state == State.PLAYING

    @cached_property
    def own_match(self) -> Match | None:
        return match_to_play(self.own)

    @cached_property
    def barrier(self) -> str:
        """Why the reader cannot join."""
        return str(entries.refusal_for(self.tournament, self.reader or Player(), self.own) or "")

    @cached_property
    def seen(self) -> Seen | None:
        """Why the reader's deals still to come would be practice."""
        if (
            self.tournament.is_swiss
            or self.tournament.stage != Stage.PLAYING
            or (self.barrier and not self.own)
        ):
            return None
        to_come = self.tournament.deals.filter(number__gt=self.own.played if self.own else 0)
        decks, reader = to_come.values_list("deck", flat=True), self.reader
        seen = sightings.before_a_try(decks, self._browser, reader.pk if reader else None)
        excused = seen is Seen.IN_THIS_BROWSER and self.own and self.own.shares_browser
        return None if excused else seen

    @cached_property
    def may_edit(self) -> bool:
        return organising.may_organise(self.tournament, self.reader)

    @property
    def organises(self) -> bool:
        return self.tournament.stage != Stage.FINISHED and self.may_edit

    @cached_property
    def own_game_waits(self) -> bool:
        """Whether the reader is paired, but one of the two is still in another timed game."""
        return (
            self.own is not None and swiss.unseated(self.tournament).filter(entry=self.own).exists()
        )

    @cached_property
    def players(self) -> int:
        return self.tournament.entries.filter(state=State.PLAYING).count()

    @cached_property
    def page(self) -> Page[Entry]:
        shown = self.tournament.entries.filter(withheld=False)
        in_order = shown.select_related("player").order_by(*Entry.ORDER)
        return Paginator(in_order, PAGE_SIZE).get_page(str(self._number))

    @cached_property
    def rows(self) -> list[Row]:
        return [self.row(entry) for entry in self.page]

    @property
    def own_row_elsewhere(self) -> Row | None:
        return self.row(self.own) if self.own and self.own not in self.page.object_list else None

    @property
    def podium(self) -> list[Row]:
        best = self.tournament.entries.filter(place__lte=3).select_related("player")
        return [self.row(entry) for entry in best.order_by(*Entry.ORDER)[:6]]

    @property
    def removable(self) -> list[Row]:
        kept = self.tournament.entries.exclude(state=State.REMOVED).exclude(player=None)
        return [self.row(each) for each in kept.select_related("player").order_by("player__name")]

    @cached_property
    def _rounds_allowed(self) -> int:
        tournament = self.tournament
        if tournament.is_swiss and tournament.stage == Stage.OPEN and self.players >= self.fewest:
            return min(tournament.rounds, pairing.most_rounds(self.players))
        return tournament.rounds

    @property
    def cut(self) -> str:
        counts = {"asked": self.tournament.rounds_asked, "count": self._rounds_allowed}
        if counts["count"] == counts["asked"] or self.tournament.cancelled:
            return ""
        if self.tournament.stage == Stage.OPEN:
            told = _("Unless more join, it will be cut from %(asked)d rounds to %(count)d.")
        else:
            told = _("It is cut from %(asked)d rounds to %(count)d.")
        return " ".join([told % counts, _("Nobody meets twice, and the field allows no more.")])

    @property
    def length(self) -> str:
        tournament = self.tournament
        if not tournament.is_swiss:
            window = WINDOWS[round(tournament.window.total_seconds() / 3600)]
            return _("Once it starts, it is open for %(time)s.") % {"time": window}
        minutes = minutes_for(tournament, self._rounds_allowed)
        return _("It should take about %(minutes)d minutes.") % {"minutes": minutes}

    @property
    def status(self) -> str:
        tournament = self.tournament
        if tournament.cancelled:
            return _("Cancelled")
        if tournament.paused_at:
            return _("Paused")
        if tournament.is_swiss and tournament.stage == Stage.PLAYING:
            return _("Round %(round)d of %(rounds)d") % vars(tournament)
        return tournament.get_stage_display()

    def _pairing(self, game: Game, forfeited: Collection[int]) -> Pairing:
        first, match = self.named(game.entry.player), game.match
        second = self.named(game.opponent.player) if game.opponent else None
        if match and not game.outcome:
            totals = " : ".join(map(signed, match.totals))
            return Pairing(first, second, totals, match.table.get_absolute_url())
        if game.entry_id in forfeited and game.opponent_id in forfeited:
            return Pairing(first, second, _("Both forfeited"), "")
        return Pairing(
            first, second, _RESULTS[game.outcome] % {"first": first, "second": second}, ""
        )

    def pairings(self, number: int) -> Sequence[Pairing]:
        games = self.tournament.games.filter(round=number)
        forfeited = set(games.filter(outcome=Outcome.NO_SHOW).values_list("entry", flat=True))
        games = games.filter(leads=True).select_related(
            "entry__player", "opponent__player", "match__table"
        )
        return [self._pairing(game, forfeited) for game in games.order_by("entry__place", "pk")]

    @property
    def latest_pairings(self) -> Sequence[Pairing]:
        return self.pairings(self.tournament.round)

    @property
    def round_numbers(self) -> range:
        tournament = self.tournament
        return range(1, 1 + (tournament.round if tournament.is_swiss else tournament.rounds))

    def _told(self, line: LogEntry) -> str:
        player = line.entry.player if line.entry else None
        return Act(line.act).label % {"name": self.named(line.by), "player": self.named(player)}

    @cached_property
    def log(self) -> list[tuple[datetime, str]]:
        lines = self.tournament.log.select_related("by", "entry__player").order_by("-pk")
        return [(line.at, self._told(line)) for line in lines]
