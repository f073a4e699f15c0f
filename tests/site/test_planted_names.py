"""Plants names that must stay hidden, and looks for them at every address of the site.

The addresses come from the URL configuration, so a new route is walked without being listed here.
"""

import io
import re
import zipfile
from itertools import product

from django.core.cache import cache

from games.clubs.models import Club
from games.daily import calendar
from games.daily.models import DailyDeal
from games.play.models import Hand, Match, Table
from games.players.models import Player
from games.tournaments.models import Tournament
from leaderboard.moderation import Moderator
from tests.api.clients import token_of
from tests.leaderboard.rated import give_up
from tests.site.addresses import leaving_no_trace, routes
from tests.tournaments.events import Event, invite, new_club, play_out
from tests.visitors import QUICK_WIN, Visitor, body_of, member, moderator

OF_THE_CLUB = {"Zebrawood", "Quince", "Wisteria", "Marigold"}
OF_THE_PRIVATE_PLAYER = {"Pimpernel", "Quillon"}
OF_THE_DELETED_PLAYER = {"Dahlia"}
PLANTED = OF_THE_CLUB | OF_THE_PRIVATE_PLAYER | OF_THE_DELETED_PLAYER


class Garden:
    """A site where each planted name has been everywhere that a name can go.

    Marigold has played only in the private club, so only her own profile may name her.
    """

    def __init__(self, decks):
        DailyDeal.objects.create(day=calendar.today(), deck=" ".join(QUICK_WIN))
        self.owner, self.marigold = member("Olive"), member("Marigold")
        self.removed, self.follower = member("Rex"), member("Fay")
        self.private, deleted = member("Pimpernel"), member("Dahlia")
        self._play_in_a_private_club()
        self._play_in_public(decks, self.private, deleted)
        for followed in (self.owner, self.private, deleted):
            self.follower.post(f"/friends/{followed.player.pk}/", {"relation": "follow"})
        self.removed.post(f"/friends/{self.private.player.pk}/", {"relation": "block"})
        self.private.post("/accounts/privacy/", {"private": "on"})
        self.private.post("/accounts/name/", {"name": "Quillon"})
        assert (self.private.player.name, self.private.player.private) == ("Quillon", True)
        Moderator(moderator().player.user, "Dahlia was rude.").ban([deleted.player], 1)
        deleted.player.user.delete()

    def _play_in_a_private_club(self):
        club = new_club(self.owner, name="Zebrawood", description="Quince", private="on", hands=1)
        invite(club, self.marigold, self.removed)
        for guest in (self.owner, self.removed):
            for each in (self.marigold, guest):
                each.start(f"{club.get_absolute_url()}table/")
            self.marigold.look()
            self.marigold.act("start")
            play_out(guest.table_state.match)
            guest.post(f"{guest.replay_url}share/")
        members = [self.owner, self.marigold, self.removed]
        for format in ("swiss", "duplicate"):
            terms = {"club": club.slug, "name": "Wisteria", "format": format, "rounds": 1}
            Event(members, self.owner, **terms).play_round()
        self.marigold.start(f"{club.get_absolute_url()}table/")
        removal = {"player": self.removed.player.pk, "change": "remove"}
        self.owner.post(f"{club.get_absolute_url()}members/", removal)
        self.club = club

    def _play_in_public(self, decks, *people):
        self.open_club = new_club(self.owner)
        invite(self.open_club, *people)
        Event([self.owner, *people], self.owner, rounds=1).play_round()
        for person in people:
            give_up(self.owner, person)
            person.win(decks).start("/daily/play/")
            person.move("draw stock", "knock")
            person.start("/new/", rules="gin", company="friends", public="on")
            person.act("start")  # Whoever took a seat would rightly learn the name.

    def values_for(self, route, placeholder, reader):
        """Everything that exists and could go in that place of that route."""
        kind, _, name = placeholder.rpartition(":")
        if name == "invitation":  # Whoever holds the link may read the name of its club.
            return [self.open_club.invitation, *[self.club.invitation] * (reader is self.removed)]
        if name in ("number", "index"):
            return [1]
        if kind == "day":
            return [calendar.today()]
        if name == "kind":
            return ["hand", "daily", "rating", "wins"]
        if route.startswith("admin/"):  # An outsider is turned away before the row is looked for.
            return [self.private.player.pk]
        if kind == "slug":
            models = {"tables": Table, "clubs": Club, "tournaments": Tournament, "hands": Hand}
            known = [model for start, model in models.items() if route.startswith(start)]
            rows = (model.objects.all() for model in known or models.values())
            return [row.slug for each in rows for row in each]
        if route.startswith("api/v1/tables"):
            return Table.objects.values_list("slug", flat=True)
        if route.startswith("matches"):
            return Match.objects.values_list("pk", flat=True)
        return Player.objects.exclude(name="Marigold").values_list("pk", flat=True)

    def addresses(self, reader):
        ids = f"challenge={self.private.player.pk}&player={self.owner.player.pk}"
        codes = Table.objects.filter(members_only=True).exclude(code="")
        yield from (f"/join/?code={table.code}" for table in codes)
        for route in routes():
            path = re.sub(r"\(\?P<\w+>.*?\)", "x", route).replace("^", "").replace("$", "")
            places = re.findall(r"<(.*?)>", path)
            for values in product(*(self.values_for(route, each, reader) for each in places)):
                yield "/" + re.sub(r"<.*?>", "{}", path).format(*values)
            if not places:
                yield f"/{path}?{ids}&club={self.club.slug}&board=rating"

    def found_by(self, reader):
        """Each planted name that the reader comes upon, with the address that showed it."""
        signed_in = "_auth_user_id" in reader.session
        headers = {"Authorization": f"Bearer {token_of(reader)}"} if signed_in else {}
        for path in self.addresses(reader):
            cache.clear()  # A rate limit would answer in the view's place.
            with leaving_no_trace(reader):
                answer = reader.get(path, headers=headers)
                if answer.status_code == 405:
                    answer = reader.post(path, headers=headers | {"HX-Request": "true"})
                text = text_of(answer)
            assert answer.status_code < 500, path
            yield from ((name, path) for name in PLANTED if name in text)


def text_of(answer):
    body = body_of(answer)
    if answer.get("Content-Type") == "application/zip":
        archive = zipfile.ZipFile(io.BytesIO(body))
        body = b"".join(map(archive.read, archive.namelist()))
    return f"{answer.headers} {answer.cookies} {body.decode()}"


def test_no_outsider_finds_a_planted_name_at_any_address(db, decks, clock):
    garden = Garden(decks)
    outsiders = {"stranger": Visitor(), "follower": garden.follower, "removed": garden.removed}
    found = {name: dict(garden.found_by(reader)) for name, reader in outsiders.items()}
    assert found == {name: {} for name in outsiders}

    # The same walk does find the names for someone who may read them.
    unfound, walk = OF_THE_CLUB | {"Quillon"}, garden.found_by(garden.owner)
    while unfound:
        unfound.discard(next(walk)[0])
