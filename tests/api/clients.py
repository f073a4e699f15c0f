"""A program that uses the API."""

from django.test import Client

from games.play.audit import fault_in_match
from games.play.models import Hand, Match
from leaderboard.audit import fault_in
from tests.visitors import PASSWORD, bot_move, member, soup


def token_of(visitor, *scopes):
    form = {"name": "Test", "scopes": scopes or ("read", "play")}
    return soup(visitor.post("/accounts/tokens/", form)).select_one("#token").text


class Program:
    table = None  # as last seen

    def __init__(self, token="", owner=None):
        self.owner, self.token = owner, token
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.client = Client(headers=headers, enforce_csrf_checks=True)

    def _answer(self, response, status):
        assert response.status_code == status, response.content
        found = response.json() if response.content else None
        if isinstance(found, dict) and "asks" in found:
            self.table = found
        return found

    def get(self, path, status=200, **query):
        path = path if path.startswith("http") else f"/api/v1{path}"
        return self._answer(self.client.get(path, query), status)

    def post(self, path, status=200, **body):
        return self._answer(self.client.post(f"/api/v1{path}", body, "application/json"), status)

    def every(self, path, **query):
        page = self.get(path, **query)
        return page["items"] + (self.every(page["next"]) if page["next"] else [])

    @property
    def at(self):
        return f"/tables/{self.table['id']}"

    def start(self, rules="arcade", **terms):
        return self.post("/tables", 201, rules=rules, **terms)

    def act(self, action, status=200, **body):
        return self.post(f"{self.at}/{action}", status, version=self.table["version"], **body)

    def move(self, *moves):
        for move in moves:
            self.act("move", move=move)

    def play_out(self):
        while (asks := self.table["asks"]) != "nothing":
            self.move(bot_move(self.at)) if asks == "move" else self.act(asks)


def declare_bot(owner):
    owner.post("/accounts/reauthenticate/", {"password": PASSWORD})
    owner.post("/accounts/bot/", {"sure": "on"})


def program_of(name, *, bot=False):
    owner = member(name)
    if bot:
        declare_bot(owner)
    return Program(token_of(owner), owner)


def faults():
    """What `verify` would find in the hands and matches."""
    found = [fault_in(hand, getattr(hand, "score", None)) for hand in Hand.objects.all()]
    return "".join(found + [fault_in_match(match) for match in Match.objects.all()])
