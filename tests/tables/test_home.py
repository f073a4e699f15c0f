"""Coming to the site, and coming back."""

from xml.etree import ElementTree

import pytest

from games.play.models import Table
from tests.play.test_matches import finished
from tests.visitors import QUICK_WIN, Visitor, friends, soup, words


def listed(visitor):
    rows = visitor.page("/").select("#your-tables li > a")
    return [(row["href"], words(row.small)) for row in rows]


def submit(visitor, form):
    fields = {each["name"]: each["value"] for each in form.select("[type=hidden]")}
    return visitor.start(form["action"], **fields)


def test_home_leads_to_gin_and_remembers_it_but_a_bare_play_is_arcade(visitor):
    visitor.post("/game/", {"rules": "gin"})
    submit(visitor, visitor.page("/").select_one("#quick-play"))
    assert visitor.table_state.match.rules_id == "gin"
    visitor.start("/new/", rules="gin", opponent="expert")
    submit(visitor, visitor.page("/").select_one("#quick-play"))
    assert (visitor.table_state.match.rules_id, visitor.table_state.match.bot) == ("gin", "expert")
    visitor.start("/play/")
    assert (visitor.table_state.match.rules_id, visitor.table_state.match.bot) == (
        "arcade",
        "house",
    )


def test_one_press_sent_twice_opens_one_table_and_a_later_press_another(visitor, clock):
    form = visitor.page("/").select_one("#quick-invite")
    for _ in range(2):
        submit(visitor, form)
    assert Table.objects.count() == 1
    clock.shift(11)
    submit(visitor, form)
    assert Table.objects.count() == 2


def test_arcades_surprises_are_told_once(visitor):
    assert "melds stop at four cards" in words(visitor.start().select_one(".note"))
    visitor.move("draw stock")
    assert not visitor.start().select(".note")


@pytest.mark.usefixtures("clock")  # in the hour after midnight, the Daily takes one more query
def test_every_waiting_table_is_listed_and_can_be_dismissed(visitor, django_assert_max_num_queries):
    for _ in range(13):
        visitor.start()
    with django_assert_max_num_queries(18):
        assert len(listed(visitor)) == 13
    visitor.post(f"{visitor.url}leave/", {"dismiss": "on"})
    assert visitor.url not in dict(listed(visitor))


def test_ones_own_turn_comes_first_and_a_seat_kept_by_a_bot_stays_until_dismissed(db):
    host, guest = friends()
    guest.start()
    solo = guest.url
    assert listed(guest) == [(solo, "Your turn"), (host.url, "Their turn")]
    guest.post(f"{host.url}leave/")
    assert (host.url, "The others are waiting for you.") in listed(guest)
    host.look()
    host.act("stand-in", seat=1)
    assert listed(guest)[1] == (host.url, "A bot has your seat")
    guest.post(f"{host.url}leave/", {"dismiss": "on"})
    assert listed(guest) == [(solo, "Your turn")]


def test_a_finished_daily_is_not_listed_and_an_offered_rematch_is(db, decks):
    host, guest = finished(decks)
    guest.start("/daily/play/")
    guest.play_out()
    assert listed(guest) == []
    host.act("next")
    assert listed(guest) == [(host.url, "Rematch offered · score 0 : 133")]


def test_the_code_box_takes_a_link_or_full_width_letters(db):
    [host] = friends(1, start=False)
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in host.text("#code").replace(" ", ""))
    for typed in (wide, f"Come and play! https://rummy.example{host.url}?from=chat"):
        assert Visitor().get("/join/", {"code": typed}).url == host.url


def test_a_guest_chooses_a_name_at_the_invitation_and_a_bad_one_is_kept_for_mending(db):
    [host], guest = friends(1, start=False), Visitor()
    page = soup(guest.post(f"{host.url}sit/", {"name": host.player.name}, follow=True))
    assert "taken" in words(page.select_one(".refusal"))
    assert page.select_one("#sit-name")["value"] == host.player.name
    guest.post(f"{host.url}sit/", {"name": "Renée"})
    host.act("start")
    assert host.text("#seat-1 .name") == "Renée"
    assert host.table_state.table.code in host.text("h1").replace(" ", "")


def test_links_unfold_with_a_title_and_a_picture_and_no_secret(visitor, decks):
    [host] = friends(1, start=False, rules="gin")
    titles = {
        "/": "Rummy",
        host.url: f"{host.player.name} invites you to Gin Rummy",
        visitor.win(decks).replay_url: "A hand of Arcade Gin",
    }
    closed = [
        line.split()[1]
        for line in visitor.get("/robots.txt").text.splitlines()
        if "Disallow" in line
    ]
    for path, title in titles.items():
        said = {
            each["property"]: each["content"] for each in Visitor().page(path).select("[property]")
        }
        assert said["og:title"] == title
        assert said["og:image"].startswith("http://testserver/static/img/previews/")
        assert host.text("#code") not in str(said) and QUICK_WIN[0] not in said["og:description"]
        assert not path.startswith(tuple(closed))


def test_every_page_of_the_sitemap_opens(visitor):
    places = ElementTree.fromstring(visitor.get("/sitemap.xml").content).iterfind(".//{*}loc")
    paths = [each.text.removeprefix("http://testserver") for each in places]
    assert "/rules/gin/" in paths
    assert {visitor.get(path).status_code for path in paths} == {200}


@pytest.mark.parametrize("path", ["/about/", "/privacy/"])
def test_the_operators_contact_is_a_setting(visitor, settings, path):
    assert "whoever runs this site" not in visitor.get(path).text
    settings.CONTACT = "host@example.com"
    assert visitor.page(path).select('a[href="mailto:host@example.com"]')
