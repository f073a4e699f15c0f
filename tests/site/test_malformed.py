"""Malformed values in every form and query string: no traceback, and no 500."""

from itertools import product

import pytest
from django.core.cache import cache

from tests.leaderboard.moderating import CASES, LOG, PLAYERS, SCORES
from tests.site.addresses import World, leaving_no_trace, routes
from tests.visitors import friends

FIELDS = """accounts action board card clock code company confirm day days email four_colours index
    login month move name next note o oldpassword opponent order p page password password1
    password2 period phrase play player__id__exact players private public q reason rules seat seen
    sort sound speed talk target username version waiting__exact _selected_action
    dismiss match press two_rows before change club description entry format hands old player rounds
    language scopes starts_at window zone"""
VALUES = ("a\x00b", "9" * 40, "²٣", "<script>'\"\r\n{{ 7 }}%s", "0001-01-01", "http://[::1")
# With these in place, a request reaches the code behind the form's first check.
SOUND = {"version": 1, "rules": "classic", "action": "ban", "board": "daily"}
LISTINGS = (SCORES, CASES, LOG, PLAYERS)
LIST_FIELDS = ("q", "o", "p", "id__exact", "hidden__exact", "_selected_action")


def answer_to(person, method, path, form):
    with leaving_no_trace(person):
        return getattr(person, method)(path, form)


def read_the_form(request):
    return "GET" in vars(request) if request.method == "GET" else request._read_started


def visits(world, host):
    """Each address, with each person whom it may treat differently."""
    for route in routes():
        path = world.address(route)
        if route.startswith("tables"):
            yield host, path.replace(world.table, host.table_state.table.slug)
        else:
            yield world.people["moderator" if route.startswith("admin") else "player"], path
        if route.startswith(("accounts", "leaderboard")):
            yield world.people["guest"], path


@pytest.mark.parametrize("method", ["get", "post"])
def test_no_value_breaks_any_address(db, decks, clock, method):
    world, (host, _) = World(decks), friends()
    sound = SOUND | {
        "_selected_action": world.ids["score"],
        "version": host.table_state.table.version,
    }
    junk = [dict.fromkeys(FIELDS.split(), value) for value in VALUES]
    tried_in_full = set()
    for person, path in dict.fromkeys(visits(world, host)):
        cache.clear()  # or a rate limit would answer in the view's place
        for form in [each | sound for each in junk] + junk:
            answer = answer_to(person, method, path, form)
            assert answer.status_code < 500, (path, form["name"])
            assert "html" not in answer["Content-Type"] or b"<script>'" not in answer.content
            if not read_the_form(answer.wsgi_request):
                break  # so no other value could matter
        else:
            tried_in_full.add(path)
    assert {"/new/", "/accounts/signup/"} < tried_in_full


def test_no_value_breaks_a_list_in_the_admin(db, decks, clock):
    staff = World(decks).people["moderator"]
    for listing, value, method in product(LISTINGS, VALUES, ("get", "post")):
        forms = [{name: value} for name in LIST_FIELDS]
        for action in ("hide", "export_csv") * (method == "post"):
            forms.append({"action": action, "index": 0, "_selected_action": value, "reason": "x"})
        for form in forms:
            assert answer_to(staff, method, listing, form).status_code < 500, (listing, form)
