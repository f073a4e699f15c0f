"""Every address of the site, filled in with things that exist."""

import re
from contextlib import contextmanager
from copy import deepcopy

from django.db import transaction
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from games.daily.models import DailyDeal
from games.study.choosing import of_the_day
from leaderboard.models import Case, Ruling, Score
from leaderboard.moderation import Moderator
from rummysite.models import Announcement
from tests.jobs import run_jobs
from tests.tournaments.events import Event, invite, new_club
from tests.visitors import QUICK_WIN, Visitor, member, moderator

PAST = "2027-03-01"


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


@contextmanager
def leaving_no_trace(person):
    cookies = deepcopy(person.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    person.cookies = cookies


class World:
    """A player with a score, a Daily and a sanction, and the three others who might come by."""

    def __init__(self, decks):
        for day in (PAST, "2027-03-10"):
            line = ["draw stock", "knock"]
            DailyDeal.objects.create(day=day, deck=" ".join(QUICK_WIN), par=68, par_moves=line)
        player, guest, staff = member("Nora", email="nora@example.com"), Visitor(), moderator()
        guest.start()
        player.start("/daily/play/")
        player.move("draw stock", "knock")
        self.daily_hand = player.table_state.hand.slug
        decks += [QUICK_WIN]
        player.start()
        player.move("draw discard", "discard 9C")  # blunders, to be tried again
        player.play_out()
        self.match, self.slipped = player.table_state.match.pk, player.table_state.hand.slug
        player.post(f"{player.replay_url}review/")
        run_jobs("reviews")
        player.post(f"{player.url}leave/", {"dismiss": "on"})
        player.start(f"/hands/{self.slipped}/play-on/")
        self.retry = player.table_state.hand.slug
        player.win(decks)
        Moderator(staff.player.user, "Testing.").ban([guest.player], 1)
        self.people = {"stranger": Visitor(), "guest": guest, "player": player, "moderator": staff}
        self.table, self.hand = player.table_state.table.slug, player.table_state.hand.slug
        best = Score.objects.get(hand__slug=self.hand).pk
        staff.post(f"/leaderboard/report/score/{best}/")
        self.ids = {
            "score": best,
            "case": Case.objects.get().pk,
            "ruling": Ruling.objects.get().pk,
            "user": player.player.user_id,
            "emailaddress": player.player.user.emailaddress_set.get().pk,
            "announcement": Announcement.objects.create(text="Testing.", until=timezone.now()).pk,
            "group": staff.player.user.groups.get().pk,
        }
        self.club = new_club(player)
        invite(self.club, guest)
        self.event = Event(
            [guest, Visitor()], player, format="duplicate", rounds=1, late_entries="on"
        )
        self.event.press("join")
        self.event.players.append(player)
        self.event.play_round()
        self.game = self.event.entry(player).games.get().match.hands.get().slug
        assert self.event.stage == "finished"
        self.puzzle = of_the_day().pk
        self.player_id = player.player.pk

    def address(self, route):
        slugs = {
            "tables": self.table,
            "daily": self.daily_hand,
            "rules": "gin",
            "retries": self.retry,
            "clubs": self.club.slug,
            "tournaments": self.event.url.split("/")[2],
            "games": self.game,
        }
        route = route.replace("<slug:slug>/retry/<int:index>", f"{self.slipped}/retry/1")
        route = route.replace("<slug:invitation>", self.club.invitation).replace(
            "<int:number>", "1"
        )
        route = route.replace("boards/<kind>", "boards/hand")
        route = route.replace("matches/<int:pk>", f"matches/{self.match}")
        route = route.replace("puzzles/<int:pk>", f"puzzles/{self.puzzle}")
        number = next((pk for name, pk in self.ids.items() if f"/{name}/" in route), self.player_id)
        path = re.sub(r"\(\?P<app_label>.*?\)", "leaderboard", route)
        path = re.sub(r"\(\?P<\w+>.*?\)", "x", path).replace("^", "").replace("$", "")
        path = re.sub(r"<slug:\w+>", slugs.get(route.split("/")[0], self.hand), path)
        return "/" + re.sub(r"<.*?>", str(number), path.replace("<day:day>", PAST))
