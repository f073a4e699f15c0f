"""Trying a decision again, and playing on from the middle of a hand."""

from io import StringIO

import pytest
from django.core.management import call_command

from games.play.models import Review, Table
from games.rules.cards import by_rank
from leaderboard.models import Score
from tests.hands import stacked
from tests.jobs import run_jobs
from tests.study.conftest import blunder
from tests.visitors import Visitor, friends, moderator, soup, words

OWN, OTHER = "3H 4H 5H 9C 9D 9S TS JS QS 2C", "AS 2D 4C 6D 8S TC JH QC KH KD"


def verdict(visitor, url, **query):
    return words(visitor.page(url, **query).select_one("#verdict"))


def test_a_blunder_can_be_tried_until_it_is_mended(visitor, decks):
    url = visitor.page(blunder(visitor, decks)).select_one("#retry-mistakes")["href"]
    assert "You chose to discard the 9 of clubs" in verdict(visitor, url)
    assert "knock" not in verdict(visitor, url)
    assert "Not yet" in verdict(visitor, url, play="discard", card="9D")
    assert "Right" in verdict(visitor, url, move="knock")
    assert "Better: knock" in verdict(visitor, url, answer="")
    assert "already drawn" in words(visitor.page(url, move="draw stock").select_one("#problem"))
    assert not visitor.page(url).select('[data-card="KH"]')


def test_only_ones_own_mistakes_are_retried(visitor, decks):
    url = blunder(visitor, decks)
    assert [visitor.get(f"{url}retry/{n}/").status_code for n in (1, 2, 999)] == [200, 404, 404]
    assert Visitor().get(f"{url}retry/1/").status_code == 403


@pytest.mark.django_db(transaction=True)
def test_playing_on_is_one_unranked_hand_from_the_same_position(visitor, decks):
    url = blunder(visitor, decks)
    scores, profile = Score.objects.count(), visitor.player.get_absolute_url()
    figures = words(visitor.page(profile).select_one(".figures.wide"))
    visitor.start(f"{url}play-on/", move=1, bot="Expert")
    assert (visitor.phase, visitor.table_state.match.bot) == ("discard", "expert")
    visitor.move("knock")
    assert (visitor.table_state.hand.points, visitor.table_state.match.ending) == (68, "played out")
    assert "wins the match" not in visitor.text("#status")
    counted = visitor.table.select_one(".counted")["hx-get"]
    assert "the first time" in visitor.get(counted, headers={"HX-Request": "true"}).text
    assert Score.objects.count() == scores
    assert words(visitor.page(profile).select_one(".figures.wide")) == figures
    visitor.post(f"{visitor.replay_url}review/")
    run_jobs("reviews")
    assert [each["index"] for each in Review.objects.latest("pk").findings["decisions"]] == [1]
    visitor.act("next")
    assert visitor.table_state.hand.ranked
    call_command("verify", stdout=StringIO())


@pytest.mark.parametrize(
    "table",
    [
        {"rules": "oklahoma"},
        {"rules": "classic", "players": 3, "jokers": "true"},
        {"rules": "rummy500"},
        {"rules": "indian", "players": 4, "deals": "pool"},
    ],
    ids=lambda table: table["rules"],
)
def test_a_shuffle_changes_only_what_the_player_had_not_seen(visitor, table):
    visitor.start("/new/", **table)
    visitor.play_out()
    url, record = visitor.replay_url, visitor.table_state.hand.record()
    states = list(record.states())
    step = [n for n, state in enumerate(states[:-1]) if state.to_move == 0][3]
    visitor.start(f"{url}play-on/", move=step, cards="shuffled")
    table_state = visitor.table_state
    assert (table_state.view(0).log, table_state.view(0).hand) == (
        record.view(states[step], 0).log,
        by_rank(states[step].hands[0]),
    )
    assert table_state.cards.stock != states[step].stock
    assert table_state.match.rules.house_options == record.rules.house_options
    for step in range(len(record.moves))[4:16]:
        visitor.start(f"{url}play-on/", move=step, cards="shuffled")


def test_the_second_seat_plays_on_with_its_own_cards(db, decks):
    decks.append(stacked(OWN, OTHER, then="7C AD AC"))
    host, guest = friends()
    host.move("draw stock", "discard AD")
    guest.look()
    guest.move("draw discard", "discard KD")
    host.look()
    host.move("draw stock", "knock")
    url = host.replay_url
    assert Visitor().post(f"{url}play-on/").status_code == 403
    guest.start(f"{url}play-on/", move=2)
    assert (guest.phase, "KH" in guest.hand) == ("draw", True)


def test_nobody_plays_on_from_a_secret_hand_or_one_in_play(visitor, decks):
    visitor.start("/daily/play/")
    url = visitor.replay_url
    assert visitor.post(f"{url}play-on/").status_code == 404
    visitor.play_out()
    run_jobs("reviews")
    for person in (visitor, Visitor(), moderator()):
        assert person.post(f"{url}play-on/").status_code == 403
        assert person.get(f"{url}retry/1/").status_code == 403


@pytest.mark.parametrize("form", [{"move": 2}, {"move": "-1"}, {"bot": "casual"}])
def test_a_point_or_a_bot_that_does_not_fit_is_refused(visitor, decks, form):
    assert visitor.post(f"{visitor.win(decks).replay_url}play-on/", form).status_code == 400


def test_a_double_tap_opens_one_table(visitor, decks):
    url = f"{visitor.win(decks).replay_url}play-on/"
    assert len({visitor.post(url, {"press": "1"}).url for _ in range(2)}) == 1
    assert Table.objects.count() == 2


def test_the_review_shows_the_experts_belief_and_the_truth(visitor, decks):
    page = soup(visitor.get(blunder(visitor, decks), {"move": 1}))
    assert len(page.select("#beliefs tbody td")) == 52
    assert len(page.select("#beliefs .held")) == 10
    chances = [int(words(cell).split()[0].replace("·", "0")) for cell in page.select("tbody td")]
    assert sum(chances) == pytest.approx(1000, abs=25)
