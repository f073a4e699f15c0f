import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.chat import lines
from games.chat.models import Line
from leaderboard.models import Case
from leaderboard.moderation import Moderator
from tests.clubs.family import Family
from tests.inbox.reading import challenge, inbox_of
from tests.leaderboard.moderating import CASES, rule, undo_latest
from tests.ratings.pairs import guests
from tests.visitors import Visitor, friends, member, moderator, soup, words

pytestmark = pytest.mark.usefixtures("db", "clock")
SWAP = {"HX-Request": "true"}


def say(visitor, text, room=""):
    return visitor.post(f"{room or visitor.url}chat/", {"text": text}, headers=SWAP)


def heard(visitor, room=""):
    return [words(each) for each in visitor.page(room or visitor.url).select("#lines li span")]


def test_friends_read_each_others_lines_as_text_and_a_double_tap_says_one():
    host, guest = friends()
    for text in ("  <b>Tea?</b>\r\n ", "<b>Tea?</b>", "👍🏽"):
        assert say(host, text).status_code == 200
    assert heard(guest) == ["<b>Tea?</b>", "👍🏽"]


def test_a_line_takes_no_lock_and_is_no_news_of_the_table():
    host, _ = friends()
    version = host.table_state.table.version
    with CaptureQueriesContext(connection) as queries:
        say(host, "Tea?")
    statements = [each["sql"] for each in queries]
    assert not [each for each in statements if "UPDATE" in each]
    assert len(statements) <= 5 and host.table_state.table.version == version
    assert not host.act("move", move="draw stock").select("#chat, #lines")


def test_watchers_and_strangers_have_no_typed_chat():
    host, _ = friends()
    say(host, "A secret")
    watcher, ada, bea = Visitor(), member("Ada"), member("Bea")
    assert "A secret" not in str(watcher.look(host.url)) and not watcher.table.select("#chat")
    challenge(ada, bea)
    for stranger in (watcher, ada, guests()[0], friends(public="on")[0]):
        assert say(stranger, "Hello").status_code == 404
        assert stranger.get(f"{stranger.url}chat/").status_code == 404
        assert not stranger.look().select("#chat")


def test_a_clubs_chat_is_for_its_members_under_their_names_there():
    family = Family("Mum", private="")
    olive, mum = family.people
    say(mum, "Friday?", family.url)
    assert words(olive.page(family.url).select_one("#lines li")) == "Mum Friday?"
    assert heard(olive) == [] and "Friday?" not in Visitor().get(family.url).text
    olive.post(f"{family.url}members/", {"player": mum.player.pk, "change": "remove"})
    assert say(mum, "Let me in", family.url).status_code == 404


@pytest.mark.parametrize(
    ("text", "why"),
    [("x" * 201, "200 characters"), (" ", "Type something"), ("a\x00b", "control"), ("\u2800", "")],
)
def test_a_bad_line_is_refused_and_without_a_script_it_is_given_back(text, why):
    host, _ = friends()
    answer = host.post(f"{host.url}chat/", {"text": text})
    assert (answer.status_code, Line.objects.count()) == (400, 0)
    assert why in words(soup(answer).select_one(".error"))
    assert len(soup(answer).select_one("#chat-text")["value"]) == len(text)


def test_twenty_lines_a_minute_is_the_most():
    host, _ = friends()
    assert [say(host, n).status_code for n in range(21)] == [200] * 20 + [429]


def test_lines_expire(clock):
    family = Family("Mum")
    say(family.owner, "Old", family.url)
    clock.shift(timedelta(days=31))
    say(family.owner, "New", family.url)
    assert heard(family.owner, family.url) == ["New"]
    lines.forget_old()
    assert Line.objects.get().text == "New"


def test_mute_and_block_are_obeyed_on_the_page_and_on_the_socket(monkeypatch):
    host, muting, blocking, hearing = friends(4, rules="classic", players=4)
    muting.act("mute", talk="off")
    blocking.post(f"/friends/{host.player.pk}/", {"relation": "block"})
    sent = []
    monkeypatch.setattr(lines.notifications, "line_said", lambda *each: sent.extend(each[2]))
    say(host, "Tea?")
    assert [heard(each) for each in (muting, blocking, hearing)] == [[], [], ["Tea?"]]
    assert sorted(sent) == [host.player.pk, hearing.player.pk]
    assert say(muting, "Hush").status_code == 403


def test_a_line_is_reported_with_its_context_and_a_moderator_hides_it():
    (host, guest), staff = friends(), moderator()
    for visitor, text in ((guest, "Gin!"), (host, "Rude"), (guest, "Oh.")):
        say(visitor, text)
    (link,) = guest.page(f"{host.url}chat/").select("a[href$='/report/']")
    assert member("Otto").post(link["href"]).status_code == 404
    for _ in range(2):
        guest.post(link["href"], {"note": "Unkind"})
    case = Case.objects.get()
    assert (case.player, case.reports.count()) == (host.player, 1)
    assert "2: Gin!<br>► 1: Rude<br>2: Oh." in staff.get(f"{CASES}{case.pk}/change/").text
    rule(staff, CASES, "hide_title", case)
    assert heard(guest) == ["Gin!", "Oh."] and "“Rude”" in inbox_of(host)[0]
    undo_latest(staff)
    assert len(heard(guest)) == 3
    Moderator(staff.player.user, "Rude.").ban([host.player], 1)
    assert say(host, "Ruder").status_code == 403


def test_lines_follow_a_guest_into_an_account_and_go_with_it():
    member("Ann")
    host, guest = friends()
    say(guest, "Tea?")
    guest.sign_in("Ann")
    assert [each["text"] for each in json.loads(guest.download()["chat.json"])] == ["Tea?"]
    guest.player.user.delete()
    assert heard(host) == []
