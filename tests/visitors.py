"""Someone using the site through its pages and forms, without a browser."""

import io
import re
import zipfile
from copy import deepcopy

from asgiref.sync import async_to_sync
from bs4 import BeautifulSoup
from django.contrib.auth.models import Group
from django.test import Client
from django.utils.functional import SimpleLazyObject

from games.bots.roster import BOTS, bots_for
from games.play.models import Table
from games.play.table_state import TableState
from games.players.models import Player, User
from games.players.sessions import PLAYER
from tests.hands import stacked
from tests.jobs import run_jobs

# The leader draws the ace of diamonds from the stock, and knocks with 3 against 71.
QUICK_WIN = stacked("3H 4H 5H 9C 9D 9S TS JS QS 2C", "AS 2D 4C 6D 8S TC JH QC KH KD", then="7C AD")
QUICK_WIN_POINTS = 68
# The same, against 64.
SMALL_WIN = stacked("3H 4H 5H 9C 9D 9S TS JS QS 2C", "AS 2D 4C 6D 8S TC JH QC KH 3D", then="7C AD")
SMALL_WIN_POINTS = 61
# Whatever the leader does, the other seat then knocks.
QUICK_LOSS = stacked(
    "AS 2D 4C 6D 8S TC JH QC KH KD", "3H 4H 5H 9C 9D 9S TS JS QS 2C", then="7C 7D AD"
)
PASSWORD = "a good long passphrase"


def soup(response):
    """Parsed only if it is read, which most answers never are."""
    return SimpleLazyObject(lambda: BeautifulSoup(response.content, "html.parser"))


def body_of(response):
    async def read():
        return b"".join([block async for block in response])

    return (
        async_to_sync(read)() if response.streaming and response.is_async else response.getvalue()
    )


def words(element):
    return " ".join(element.get_text().split())


def state_at(url):
    return TableState.load(Table.objects.get(slug=url.rstrip("/").rsplit("/", 1)[1]))


def bot_move(url, bot=None):
    """What a bot, by default the game's weakest, would do for the seat to move."""
    table_state = state_at(url)
    player = BOTS[bot] if bot else bots_for(table_state.match.rules_id)[0]
    return str(player.play(table_state.view(table_state.mover.number)))


class Visitor(Client):
    sends_mail = True  # Any mail that its request queues goes out at once.
    url = ""  # of the table that it is at
    table, _html = None, ""  # that table's page, as last seen

    def post(self, path, *args, **kwargs):
        answer = super().post(path, *args, **kwargs)
        if path.startswith("/accounts/") and self.sends_mail:
            run_jobs("messages")
        return answer

    @property
    def player(self):
        return Player.objects.get(pk=self.session[PLAYER])

    def page(self, path, **query):
        response = self.get(path, query)
        assert response.status_code == 200
        return soup(response)

    def start(self, path="/play/", **form):
        response = self.post(path, form)
        assert response.status_code == 302, response.content
        return self.look(response.url)

    def look(self, url=""):
        self.url = url or self.url
        response = self.get(self.url)
        assert response.status_code == 200
        self._see(response)
        return self.table

    def act(self, action, **form):
        self._send(action, **form)
        return self.table

    def _send(self, action, **form):
        """Posts as HTMX does, with the version last seen."""
        form.setdefault("version", self.version)
        response = self.post(f"{self.url}{action}/", form, headers={"HX-Request": "true"})
        assert response.status_code == 200, response.content
        self._see(response)
        return response

    def _see(self, response):
        self.table, self._html = soup(response), response.text

    def _data(self, name):
        return re.search(rf'id="table"[^>]*data-{name}="(.*?)"', self._html)[1]

    def move(self, *moves):
        for move in moves:
            answer = self._send("move", move=move)
            assert "Table-Refusal" not in answer, self.refusal

    def play_out(self, bot=None):
        """Plays the rest of a hand against the computer."""
        while self.phase != "over":
            self.move(bot_move(self.url, bot))

    def win(self, decks, deck=QUICK_WIN):
        """A new table, and a knock at it. Takes the `decks` fixture."""
        decks.append(deck)
        self.start()
        self.move("draw stock", "knock")
        return self

    def sign_up(self, name, **more):
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD, **more}
        return self.post("/accounts/signup/", form)

    def sign_in(self, name, password=PASSWORD):
        return self.post("/accounts/login/", {"login": name, "password": password})

    def other_tab(self):
        """With the cookies that it has now, as a request already on its way would carry."""
        tab = Visitor()
        tab.cookies, tab.url = deepcopy(self.cookies), self.url
        tab.table, tab._html = self.table, self._html
        return tab

    def download(self):
        archive = zipfile.ZipFile(io.BytesIO(body_of(self.get("/accounts/download/"))))
        return {name: archive.read(name).decode() for name in archive.namelist()}

    def board(self, **filters):
        """The rows shown on a leaderboard, each as rank, name and value."""
        rows = self.page("/leaderboard/", **filters).select(".standings tbody tr")
        return [(words(row.td), words(row.bdi), int(words(row.b))) for row in rows]

    @property
    def table_state(self):
        return state_at(self.url)

    @property
    def replay_url(self):
        return self.table_state.hand.get_absolute_url()

    def text(self, selector):
        return words(self.table.select_one(selector))

    def texts(self, selector):
        return [words(each) for each in self.table.select(selector)]

    @property
    def version(self):
        return self._data("version")

    @property
    def phase(self):
        return self._data("phase")

    @property
    def hand(self):
        return [card["data-card"] for card in self.table.select("#hand [data-card]")]

    @property
    def refusal(self):
        return " ".join(map(words, self.table.select(".refusal")))


def member(name, **more):
    visitor = Visitor()
    assert visitor.sign_up(name, **more).status_code == 302
    return visitor


def moderator(name="Marlowe"):
    visitor = member(name)
    User.objects.filter(username=name).update(is_staff=True)
    Group.objects.get(name="Moderators").user_set.add(visitor.player.user)
    return visitor


def friends(count=2, *, start=True, **choices):
    """That many people at a live table, the host first."""
    host, *guests = people = [Visitor() for _ in range(count)]
    host.start("/new/", **{"rules": "arcade", "company": "friends", "clock": 30} | choices)
    for guest in guests:
        guest.look(host.url)
        guest.act("sit")
    if start:
        host.act("start")
    for person in people:
        person.look()
    return people
