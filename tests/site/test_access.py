"""Every address as a stranger, a guest, a player and a moderator: who gets in?"""

import re
from urllib.parse import urljoin

from tests.site.addresses import World, leaving_no_trace, routes

ALL = {"stranger", "guest", "player", "moderator"}
KNOWN, MEMBERS = ALL - {"stranger"}, {"player", "moderator"}
OWNER, STAFF, NOBODY = {"player"}, {"moderator"}, set()

# The first pattern that fits a route decides. A new route fails until one names it.
ADMITTED = {
    r"|healthz|robots.txt|rules/.*|play/|learn/|new/.*|lobby/|join/|players/<int:pk>/": ALL,
    r"about/|privacy/|sitemap.xml|manifest.webmanifest|offline/|service-worker.*": ALL,
    r"metrics|admin/activity/": NOBODY,
    r"game/|accounts/look/|language/|seek/(cancel/)?|calls/|friends/|statistics/|fair/": ALL,
    r"inbox/push/": NOBODY,  # It answers with no page.
    r"inbox/.*": ALL,
    r"cut/|seek/challenge/": KNOWN,
    r"friends/<int:pk>/": NOBODY,  # with no choice made
    r"accounts/turn-mail/": KNOWN,
    r"accounts/turn-mail/<token>/": NOBODY,  # with no signature
    r"tables/<slug:slug>/(sit|keep|scores|chat.*)/": NOBODY,  # this table is against the computer
    r"tables/<slug:slug>/.*": OWNER,
    r"hands/<slug:slug>/(record.jsonl)?": ALL,
    r"hands/<slug:slug>/(share|review|as-seen)/": OWNER,
    r"hands/<slug:slug>/retry/<int:index>/": OWNER,
    r"hands/<slug:slug>/play-on/": ALL,
    r"puzzles/.*|history/": ALL,
    r"(retries/<slug:slug>|matches/<int:pk>/review)/": OWNER,
    r"daily/(history/|(<day:day>/)?(play/|par/)?)": ALL,
    r"(daily/result|leaderboard/place)/<slug:slug>/": OWNER,
    r"leaderboard/": ALL,
    r"leaderboard/report/.*": KNOWN,
    r"accounts/(name|privacy)/": ALL,
    r"accounts/(tokens/.*|bot/)": MEMBERS,
    r"api/(v1/(openapi.json|daily|hands.*|players/.*|boards/.*))?": ALL,
    r"(clubs|tournaments)/new/": MEMBERS,
    r"tournaments/<slug:slug>/(edit|start|pause|resume|cancel|remove)/": OWNER,
    r"(clubs|tournaments)/<slug:slug>/report/|clubs/<slug:slug>/leave/": KNOWN,
    r"clubs/<slug:slug>/(edit|new-link|close)/|games/.*": OWNER,
    r"clubs/<slug:slug>/(chat/.*/report/|meetings.ics)": NOBODY,  # It has no line and no time.
    r"clubs/<slug:slug>/(members/|name/|chat/|scores/|scores.csv)": {"guest", "player"},
    r"(clubs|tournaments)/.*": ALL,
    r"api/v1/.*": NOBODY,  # with no token
    r"accounts/(download|delete)/": KNOWN,
    r"accounts/(email|email/remove|reauthenticate|password/change|password/set)/": MEMBERS,
    r"accounts/\w+/code/.*": MEMBERS,  # codes are off, so these only lead back to the site
    r"accounts/(login/|logout/|signup/|inactive/|\^?confirm-email/.*|\^?password/reset/.*)?": ALL,
    r"admin/(login/|logout/|jsi18n/|password_change/(done/)?|\^\(\?P<app_label>.*)?": STAFF,
    r"admin/(leaderboard/\w+|players/player)/(<path:object_id>/(change/|history/)?)?": STAFF,
    r"admin/procrastinate/.*/history/": STAFF,  # Django answers "no such job" before it checks.
    r"admin/.*": NOBODY,
}


def answer_at(send, path):
    """Follows redirects, but not to the page for signing in, which is slow to render so often."""
    answer = send(path)
    while answer.status_code in (301, 302) and not answer.url.startswith("/accounts/login/"):
        answer = answer.client.get(urljoin(answer.wsgi_request.path, answer.url))
    return answer


def gets_in(person, path):
    with leaving_no_trace(person):
        answer = answer_at(person.get, path)
        if answer.status_code == 405:
            answer = answer_at(person.post, path)
    assert answer.status_code in (200, 204, 302, 400, 401, 403, 404), path
    return answer.status_code == 200


def test_every_address_admits_just_those_it_should(db, decks, clock):
    world, found, expected = World(decks), {}, {}
    for route in routes():
        path = world.address(route)
        found[route] = {name for name, person in world.people.items() if gets_in(person, path)}
        expected[route] = next(who for fit, who in ADMITTED.items() if re.fullmatch(fit, route))
    assert found == expected
    assert len(found) > 100
