"""Malformed values in every form and query string: no traceback, and no 500."""

import pytest
from django.db import transaction

from tests.site.addresses import World, routes
from tests.visitors import friends

FIELDS = """accounts action board card clock code company confirm day days email four_colours index
    login month move name next note o oldpassword opponent order p page password password1
    password2 period phrase play player__id__exact players private public q reason rules seat seen
    sort sound speed talk target username version waiting__exact _selected_action
    dismiss match press two_rows before change club description entry format hands old player rounds
    language scopes starts_at window zone"""
VALUES = {
    "nul": "a\x00b",
    "vast": "9" * 40,
    "odd digits": "²٣",
    "markup": "<script>'\"\r\n{{ 7 }}%s",
    "first day": "0001-01-01",
    "address": "http://[::1",
}
# With these in place, a request reaches the code behind the form's first check.
SOUND = {"version": 1, "rules": "classic", "action": "ban", "board": "daily"}


def answers(person, path, form):
    for send in (person.get, person.post):
        with transaction.atomic():
            cookies = person.cookies.__class__(person.cookies.output(header="", sep=";"))
            answer = send(path, form)
            person.cookies = cookies
            transaction.set_rollback(True)
        yield answer


@pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)
def test_no_value_breaks_any_address(db, decks, clock, value):
    world, (host, _) = World(decks), friends()
    junk = dict.fromkeys(FIELDS.split(), value)
    sound = (
        junk
        | SOUND
        | {"_selected_action": world.ids["score"]}
        | {"version": host.now.table.version}
    )
    for route in routes():
        path, people = world.address(route), [world.people["player"]]
        if route.startswith("tables"):
            path, people = path.replace(world.table, host.now.table.slug), [host]
        elif route.startswith("admin"):
            people = [world.people["moderator"]]
        elif route.startswith(("accounts", "leaderboard")):
            people.append(world.people["guest"])
        for person in people:
            for answer in (*answers(person, path, junk), *answers(person, path, sound)):
                assert answer.status_code < 500, path
                assert b"<script>'" not in answer.content or "html" not in answer["Content-Type"]


@pytest.mark.parametrize("value", VALUES.values(), ids=VALUES)
def test_no_value_breaks_a_list_in_the_admin(db, decks, clock, value):
    staff = World(decks).people["moderator"]
    for listing in (
        "leaderboard/score",
        "leaderboard/case",
        "leaderboard/ruling",
        "players/player",
    ):
        for name in ("q", "o", "p", "id__exact", "hidden__exact", "_selected_action"):
            for answer in answers(staff, f"/admin/{listing}/", {name: value}):
                assert answer.status_code < 500, (listing, name)
        for action in ("hide", "export_csv"):
            form = {"action": action, "index": 0, "_selected_action": value, "reason": "x"}
            assert list(answers(staff, f"/admin/{listing}/", form))[1].status_code < 500
