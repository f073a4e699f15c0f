"""The one link, names within a club, and keeping a friends' table."""

import pytest

from games.clubs.models import Club
from games.play.models import Seat
from tests.clubs.family import Family, rows
from tests.inbox.reading import inbox_of
from tests.racing import at_once
from tests.tournaments.events import new_club
from tests.visitors import Visitor, friends, member, soup, words

pytestmark = pytest.mark.django_db


def test_one_press_names_a_newcomer_and_gives_them_a_membership_and_a_seat():
    family = Family()
    newcomer, link = Visitor(), family.owner.page(family.url).select_one("#club-link")["href"]
    assert newcomer.page(link).select("#sit [name=name]") and family.club.members.count() == 1
    family.owner.post(f"{family.url}edit/", {"name": "Larks", "rules": "gin", "private": "on"})
    family.owner.start(link)
    for _ in range(2):
        newcomer.start(link, name="  Mum ")
    assert (newcomer.url, len(newcomer.table_state.seats)) == (family.owner.url, 2)
    assert "Mum" in words(family.owner.look().select_one("#table"))
    assert rows(family.owner.page(family.url), "#standings tbody tr")[1] == ["Mum", "0", "0"]


def test_a_name_that_the_site_has_given_away_is_free_in_a_club_and_stays_there():
    member("Mum")
    family = Family("Mum")
    mum = family.people[1]
    assert mum.player.name != "Mum"
    assert "Mum" not in Visitor().get(mum.player.get_absolute_url()).text
    answer = Visitor().post(family.club.link, {"name": "mum"})
    assert soup(answer).select_one("#sit-name")["value"] == "mum"
    assert soup(answer).select("#problem") and family.club.members.count() == 2


def test_a_new_name_in_the_club_shows_at_its_table_and_goes_with_a_deleted_member():
    family = Family("Mum")
    mum = family.people[1]
    family.play_match()
    mum.post(f"{family.url}name/", {"name": "Nana"})
    assert "Nana" in words(family.owner.look()) and "Mum" not in words(family.owner.table)
    mum.player.delete()
    assert "Nana" not in family.owner.get(f"{family.url}scores/").text + words(family.owner.look())


def test_where_everyone_is_approved_the_link_asks_and_both_sides_are_told():
    owner, newcomer = member("Olive"), Visitor()
    club = new_club(owner, approves_all="on", private="on")
    asked = soup(newcomer.post(club.link, {"name": "Mum"}, follow=True))
    assert "You have asked to join" in words(asked.main) and not Seat.objects.exists()
    assert inbox_of(owner) == ["The Larks: Mum asks to join."]
    form = {"player": newcomer.player.pk, "change": "approve"}
    owner.post(f"{club.get_absolute_url()}members/", form)
    assert (inbox_of(newcomer), inbox_of(owner)) == (["The Larks: you are now a member."], [])
    assert newcomer.start(club.link).select("#table")


def test_whoever_sits_by_the_address_of_an_open_clubs_table_is_in_its_standings():
    owner, newcomer = member("Olive"), Visitor()
    club = new_club(owner)
    owner.start(club.link)
    newcomer.look(owner.url)
    newcomer.act("sit", name="Mum")
    listed = rows(owner.page(club.get_absolute_url()), "#standings tbody tr")
    assert [row[0] for row in listed] == ["Olive", "Mum"]


def test_a_members_home_page_opens_with_their_club():
    mum = Family("Mum").people[1]
    assert words(mum.page("/").select_one("main h2")) == "The Larks"


def test_keeping_a_table_makes_one_private_club_of_its_players_and_rules():
    host, guest = friends(rules="gin", gin_bonus=20, clock=0)
    assert host.post(f"{host.url}keep/", {"name": "Us"}).url.startswith("/accounts/signup/")
    assert "needs an owner with an account" in words(host.table.select_one("#keep-table"))
    host.sign_up("Olive")
    assert member("Otto").post(f"{host.url}keep/", {"name": "Mine"}).status_code == 403
    pressed = {host.post(f"{host.url}keep/", {"name": "Us"}).url for _ in range(2)}
    club = Club.objects.get()
    assert (pressed, club.private) == ({club.get_absolute_url()}, True)
    assert (club.role_of(guest.player), inbox_of(guest)) == (
        "member",
        ["Us: you are now a member."],
    )
    assert Visitor().get(host.url).status_code == 404
    host.look()
    host.act("resign")
    guest.start(club.link)
    assert guest.table_state.match.options == {"gin_bonus": 20}


def test_a_guest_host_chooses_a_name():
    (host,) = friends(1, start=False)
    form = host.table.select_one("form:has([name=name]):not(#keep-table)")
    host.post(form["action"], {"name": "Grandad", "next": host.url, "version": host.version})
    assert host.player.name == "Grandad"


@pytest.mark.django_db(transaction=True)
def test_two_newcomers_for_the_last_seat_both_join_and_one_has_it():
    owner, newcomers = member("Olive"), {"Mum": Visitor(), "Dad": Visitor()}
    club = new_club(owner, private="on")
    owner.start(club.link)
    at_once(
        *(lambda n=n, each=each: each.start(club.link, name=n) for n, each in newcomers.items())
    )
    assert sorted(each.url == owner.url for each in newcomers.values()) == [False, True]
    assert (club.members.count(), Seat.objects.count()) == (3, 3)
