"""Pages that between them show every form of the site, each with the person who is shown it."""

import re

from django.core import mail
from django.utils import timezone

from games.chat.models import Line
from games.inbox.mail import UNSUBSCRIBING
from games.play.models import Presence, Seat
from games.players.models import User
from games.ratings.models import Seek
from games.tables.presenters.seeking import OFFER_AFTER
from games.tournaments.models import Tournament
from tests.api.clients import token_of
from tests.hands import stacked
from tests.ratings.pairs import seek
from tests.tournaments.events import Event, invite, new_club
from tests.visitors import PASSWORD, QUICK_WIN, Visitor, friends, member

BURIED_NINE = stacked(
    "3C 4C JK 9H 9D KS KD KH 5H 7D 8S JH AC",
    "AS 2D 4D 6D 8D TC JC QC 2H 2C 5S 7S 3H",
    then="9S TD 6H QD",
    rules="rummy500",
)


def _vanish(visitor):
    Seat.objects.filter(player=visitor.player).update(presence=Presence.GONE)


def _at_tables(decks):
    host, guest = friends(start=False, rules="classic", players=4)
    yield host, host.url
    yield Visitor(), host.url

    decks.append(BURIED_NINE)
    host, guest = friends(rules="rummy500", players=2, clock=0)
    host.move("draw stock", "discard TD")
    guest.look()
    guest.move("draw stock", "discard 7S")
    host.look()
    host.move("draw discard 3", "meld 9S 9H 9D")
    _vanish(guest)
    yield host, host.url

    decks.append(QUICK_WIN)
    host, guest = friends(clock=0)
    host.move("draw stock", "knock")
    _vanish(guest)
    yield host, host.url
    yield host, host.replay_url

    host, guest = friends(clock=0)
    guest.post(f"{guest.url}chat/", {"text": "Tea?"})
    host.act("pause")
    yield from ((host, host.url + end) for end in ("", "chat/"))
    yield host, f"{host.url}chat/{Line.objects.latest('pk').pk}/report/"

    host, guest = friends(clock=0)
    guest.act("resign")
    guest.post(f"{guest.url}leave/")
    yield host, host.url

    host, guest = friends(start=False, rules="canasta", players=4)
    yield host, host.url
    (learner := Visitor()).start("/learn/", rules="romme")
    learner.move("draw stock")
    learner.act("move", stage="meld TH JH QH + meld KC KD KS")
    yield learner, learner.url

    challenger, challenged = member("Ada"), member("Bea")
    challenger.start("/new/", rules="gin", challenge=challenged.player.pk)
    yield challenged, challenger.url
    yield challenged, challenger.player.get_absolute_url()

    for rules in ("arcade", "indian"):
        (solo := Visitor()).start("/new/", rules=rules)
        yield solo, solo.url
    yield solo, "/"

    seek(seeker := Visitor())
    Seek.objects.update(since=timezone.now() - OFFER_AFTER)
    yield seeker, "/seek/"
    yield Visitor(), "/lobby/"


def _in_clubs_and_tournaments():
    owner = member("Olive")
    club = new_club(owner)
    url, ann = club.get_absolute_url(), invite(club, member("Ann"))
    Visitor().post(f"{url}join/")
    yield from ((owner, url + end) for end in ("", "edit/", "members/", "table/"))
    owner.post(f"{url}chat/", {"text": "Friday?"})
    line = Line.objects.latest("pk")
    yield from ((ann, url + end) for end in ("", "report/", f"chat/{line.pk}/report/"))
    yield from ((Visitor(), url + end) for end in ("", f"join/{club.invitation}/"))
    yield from ((owner, path) for path in ("/clubs/new/", "/tournaments/new/"))

    event = Event(3, owner, start=False)
    yield from ((owner, event.url + end) for end in ("", "edit/"))
    yield from ((event.players[0], event.url + end) for end in ("", "report/"))
    yield Event(3, owner).players[0], Tournament.objects.latest("pk").get_absolute_url()
    event = Event(2, owner, format="duplicate")
    event.press("pause")
    yield owner, event.url
    event = Event(2, owner, format="duplicate")
    yield owner, event.url
    player = event.players[0]
    player.look(event.table_of(player))
    player.play_out()
    yield player, player.url
    event.players[1].cookies["dealt"] = player.cookies["dealt"].value
    yield event.players[1], event.url


def _latest_link():
    return re.search(r"/accounts/\S+", mail.outbox[-1].body)[0]


def _just_proved(name):
    visitor = member(name, email=f"{name.lower()}@example.com")
    visitor.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return visitor


def _in_accounts(world):
    nora = _just_proved("Edna")
    yield nora, "/accounts/email/"
    yield nora, _latest_link()
    mailed = _just_proved("Mae")
    mailed.post(_latest_link())
    Visitor().post("/accounts/password/reset/", {"email": "mae@example.com"})
    yield Visitor(), _latest_link()
    yield Visitor(), f"/accounts/turn-mail/{UNSUBSCRIBING.sign(str(mailed.player.pk))}/"
    token_of(mailed)
    pages = "", "name/", "delete/", "tokens/", "bot/", "logout/", "reauthenticate/"
    yield from ((mailed, f"/accounts/{page}") for page in (*pages, "password/change/"))
    yield from ((Visitor(), f"/accounts/{page}/") for page in ("login", "signup", "password/reset"))
    banned = world.people["guest"]
    yield banned, "/"
    yield mailed, f"/leaderboard/report/score/{world.ids['score']}/"
    yield mailed, f"/leaderboard/report/name/{User.objects.get(username='Nora').player.pk}/"


def scenes(world, decks):
    player = world.people["player"]
    yield from ((Visitor(), path) for path in ("/", "/new/", "/daily/", "/rules/gin/"))
    yield from ((Visitor(), path) for path in ("/daily/2027-03-01/", "/puzzles/"))
    yield player, f"/hands/{world.slipped}/?move=1"
    yield player, f"/hands/{world.daily_hand}/as-seen/"
    yield player, "/history/"
    yield from _at_tables(decks)
    yield from _in_clubs_and_tournaments()
    yield from _in_accounts(world)
