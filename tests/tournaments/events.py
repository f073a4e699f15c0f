"""Holding tournaments in tests."""

from datetime import timedelta
from functools import partial

from games.bots.roster import BOTS, bots_for
from games.clubs.models import Club
from games.play import matches, services, turns
from games.tournaments.audit import faults_in_tournaments
from games.tournaments.models import Tournament
from tests.jobs import run_jobs
from tests.visitors import Visitor, member, soup, words


class Event:
    """A tournament, as its organiser and its players use it through the pages."""

    def __init__(self, players=3, organiser=None, *, start=True, **terms):
        self.organiser = organiser or member("Olive")
        form = {"name": "Friday", "rules": "arcade", "format": "swiss", "rounds": 2, "hands": 1}
        answer = self.organiser.post("/tournaments/new/", form | terms)
        assert answer.status_code == 302, soup(answer).select(".error")
        self.url = answer.url
        self.players = [Visitor() for _ in range(players)] if isinstance(players, int) else players
        for player in self.players:
            assert self.press("join", player) == ""
        if start:
            assert self.press("start") == ""

    @property
    def row(self):
        return Tournament.objects.get(slug=self.url.split("/")[2])

    def page(self, visitor=None):
        return (visitor or self.organiser).page(self.url)

    def press(self, button, visitor=None, **form):
        """Gives the refusal, if there is one."""
        answer = (visitor or self.organiser).post(f"{self.url}{button}/", form, follow=True)
        page = soup(answer)
        return " ".join(map(words, page.select("main" if answer.status_code > 200 else ".error")))

    @property
    def stage(self):
        return self.page().select_one("#tournament")["data-stage"]

    def table_of(self, visitor):
        link = self.page(visitor).select_one("#your-table")
        return link and link["href"]

    def seated(self):
        """Those who have a game, in pairs if they meet, the leader first."""
        tables = {}
        for player in self.players:
            if url := self.table_of(player):
                player.look(url)
                tables.setdefault(url, []).append(player)
        return [sorted(pair, key=lambda each: each.phase == "waiting") for pair in tables.values()]

    def play_round(self):
        for pair in self.seated():
            play_out(pair[0].table_state.match)

    def standings(self, visitor=None):
        rows = self.page(visitor).select("#standings tbody tr")
        return [[words(cell) for cell in row.select("td, th")] for row in rows]

    def entry(self, visitor):
        return self.row.entries.get(player=visitor.player)


def play_out(match, bot=None):
    """Through the services, which is quicker than through the pages."""
    slug, bot = match.table.slug, BOTS[bot] if bot else bots_for(match.rules_id)[0]
    table_state = services.look(slug, match.table.seats.first().player_id)
    while not table_state.match.ending:
        version = table_state.table.version
        if table_state.in_play:
            move = str(bot.play(table_state.view(table_state.mover.number)))
            acted = services.act(
                slug,
                table_state.mover.player_id,
                partial(turns.move, version=version, notation=move),
            )
        else:
            seat = matches.awaited(table_state)[0]
            acted = services.act(slug, seat.player_id, partial(matches.get_ready, version=version))
        assert not acted.refusal, acted.refusal
        table_state = acted.table_state


def no_faults():
    return list(faults_in_tournaments()) == []


def new_club(owner, **more):
    answer = owner.post("/clubs/new/", {"name": "The Larks", "rules": "gin", **more})
    return Club.objects.get(slug=answer.url.split("/")[2])


def invite(club, *visitors):
    for visitor in visitors:
        # The link seats them too, and these members have not come to play.
        went_to = visitor.post(club.link).get("Location", "")
        if went_to.startswith("/tables/"):
            visitor.post(f"{went_to}leave/", {"dismiss": "on"})
    return visitors[0]


def let_time_pass(clock, seconds):
    clock.shift(timedelta(seconds=seconds))
    run_jobs("deadlines")
