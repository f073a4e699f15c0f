"""A private club's tables and hands are for its members alone."""

import json

import pytest

from tests.api.clients import Program
from tests.tournaments.events import Event, invite, new_club, play_out
from tests.visitors import Visitor, member, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def owner():
    return member("Olive")


@pytest.fixture
def club(owner):
    return new_club(owner, private="on", hands=1)


@pytest.fixture
def ann(club, owner):
    """A member, who has played a match with the owner."""
    ann = invite(club, member("Ann"))
    for each in (owner, ann):
        each.start(f"{club.get_absolute_url()}table/")
    owner.look()
    owner.act("start")
    play_out(owner.table_state.match)
    return ann


def test_an_outsider_gets_a_404_from_its_table_replay_and_record(ann):
    outsider, hand = member("Otto"), ann.table_state.hand
    ann.post(f"{ann.replay_url}share/")
    paths = [ann.url, ann.replay_url, f"{ann.replay_url}record.jsonl"]
    assert {ann.get(path).status_code for path in paths} == {200}
    assert {outsider.get(path).status_code for path in paths} == {404}
    assert outsider.post(f"{ann.url}sit/").status_code == 404
    Program().get(f"/hands/{hand.slug}", 404)


def test_an_outsider_gets_a_404_from_its_swiss_game(club, owner):
    players = [invite(club, Visitor()) for _ in range(3)]
    ((leader, _),) = Event(players, owner, club=club.slug).seated()
    assert [each.get(leader.url).status_code for each in (owner, member("Otto"))] == [200, 404]


def test_a_profile_shows_its_hands_and_rivals_to_members_alone(ann, owner):
    profile = ann.player.get_absolute_url()
    assert "Olive" in words(owner.page(profile).main)
    assert ann.replay_url in ann.get(profile).text
    public = Visitor().get(profile).text
    assert "Olive" not in public and ann.replay_url not in public


@pytest.mark.parametrize("private", [True, False])
def test_a_removed_member_loses_their_seat_and_cannot_sit_again(owner, private):
    club = new_club(owner, rules="classic", players=3, **{"private": "on"} if private else {})
    ann = invite(club, member("Ann"))
    for each in (owner, ann):
        each.start(f"{club.get_absolute_url()}table/")
    owner.post(f"{club.get_absolute_url()}members/", {"player": ann.player.pk, "change": "remove"})
    assert ann.post(f"{ann.url}sit/").status_code == (404 if private else 302)
    assert owner.table_state.player_ids == [owner.player.pk]


def test_its_tables_follow_a_change_of_its_privacy(club, owner, ann):
    form = {"name": "The Larks", "rules": "gin"}
    for more, status in (({}, 200), ({"private": "on"}, 404)):
        owner.post(f"{club.get_absolute_url()}edit/", form | more)
        assert Visitor().get(ann.url).status_code == status


def test_once_it_closes_its_hands_are_left_to_those_who_played_them(club, owner, ann):
    owner.post(f"{club.get_absolute_url()}close/")
    assert [each.get(ann.replay_url).status_code for each in (ann, Visitor())] == [200, 404]


def test_someone_who_has_left_keeps_their_own_hands_without_the_others_names(club, ann):
    ann.post(f"{club.get_absolute_url()}leave/")
    record = json.loads(ann.download()["hands.jsonl"].splitlines()[0])
    assert record["names"] == ["A private player", "Ann"]
