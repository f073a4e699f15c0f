import json
from datetime import timedelta

import pytest

from games.play.models import Hand
from games.rules.rulesets import RULESETS
from games.tournaments import weekly
from games.tournaments.models import Deal, Tournament
from tests.api.clients import Program, program_of
from tests.jobs import run_jobs
from tests.tournaments.events import Event, no_faults, play_out
from tests.visitors import QUICK_WIN, Visitor, member, soup, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def duplicate(monkeypatch):
    monkeypatch.setattr("games.tournaments.duplicate.shuffled", lambda *_: QUICK_WIN)
    return lambda *args, **terms: Event(*args, format="duplicate", **terms)


def knock(event, player):
    player.look(event.table_of(player))
    player.move("draw stock", "knock")


@pytest.mark.parametrize("rules", RULESETS)
def test_the_same_play_meets_the_same_cards_and_the_same_bot_in_any_game(rules):
    event = Event(2, format="duplicate", rules=rules, opponent="club")
    for _ in range(2):
        event.play_round()
    assert event.stage == "finished" and no_faults()
    for deal in Deal.objects.all():
        first, second = Hand.objects.filter(deck=deal.deck)
        assert first.record() == second.record()
    assert [row[0::2] for row in event.standings()] == [["1", "1"]] * 2


def test_a_deal_is_scored_by_matchpoints_and_shows_where_the_lines_parted(duplicate):
    event = duplicate(4, rounds=1)
    best, level, slow, quitter = event.players
    knock(event, best)
    knock(event, level)
    slow.look(event.table_of(slow))
    slow.move("draw stock", "discard 9C")
    play_out(slow.table_state.match)
    quitter.post(f"{event.table_of(quitter)}leave/")
    assert event.stage == "finished"
    scores = [(event.entry(each).score, event.entry(each).place) for each in event.players]
    assert scores == [(2.5, 1), (2.5, 1), (1, 3), (0, None)]
    page = slow.page(f"{event.url}rounds/1/")
    assert words(page.select_one("#parting p")) == (
        "On your turn 1 you chose to discard the 9 of clubs, "
        f"where {best.player.name} chose to knock."
    )
    assert len(page.select("#lines tbody tr")) == 3
    for link in page.select("#parting a, #lines .replay"):
        assert Visitor().get(link["href"]).status_code == 200
    assert "Nobody did better" in words(best.page(f"{event.url}rounds/1/"))


def test_everything_keeps_a_deal_secret_until_the_window_closes(clock, duplicate):
    program = program_of("Nora")
    player = program.owner
    event = duplicate([player, Visitor()], window=1)
    knock(event, player)
    hand, slug = player.replay_url, player.table_state.hand.slug
    assert not player.table.select("#deck, #salt, #record, #watch, #ask-review")
    ways = [hand, f"{hand}record.jsonl", f"{hand}as-seen/", f"{hand}retry/0/"]
    ways += [f"{event.url}{path}" for path in ("rounds/1/", "results.csv", "hands.jsonl")]
    assert {player.get(path).status_code for path in (*ways, f"/api/v1/hands/{slug}")} == {403}
    posts = (player.post(f"{hand}{action}/") for action in ("review", "share", "play-on"))
    assert {answer.status_code for answer in posts} == {403}
    download = player.download()
    assert download["hands.jsonl"] == ""
    assert json.loads(download["secret-hands.json"])[0].keys() == {"id", "finished_at"}
    assert program.every("/me/hands") == Program().every("/hands") == []
    assert event.standings()[0] == ["Nora", "1 / 2"]
    assert "68" not in words(Visitor().page(player.player.get_absolute_url()))
    player.look(event.table_of(player))
    player.act("hint")
    assert "no hints" in player.refusal

    clock.shift(timedelta(minutes=61))
    run_jobs("deadlines")
    assert event.row.stage == "finished" and no_faults()
    assert [player.get(path).status_code for path in (hand, *ways[4:])] == [200] * 4
    assert player.look().select_one(".closed")


def test_a_deal_finished_after_the_window_does_not_count(clock, duplicate):
    event = duplicate(2, window=1, rounds=1)
    late = event.players[0]
    late.look(event.table_of(late))
    clock.shift(timedelta(minutes=61))
    late.move("draw stock", "knock")
    assert event.stage == "finished" and event.entry(late).place is None


def test_a_pause_holds_the_window_and_its_secrets(clock, duplicate):
    event = duplicate(2, window=1)
    player = event.players[0]
    event.press("pause")
    knock(event, player)
    clock.shift(timedelta(hours=5))
    assert event.stage == "playing" and not event.table_of(player)
    assert player.get(player.replay_url).status_code == 403
    event.press("resume")
    clock.shift(timedelta(minutes=59))
    assert event.table_of(player) and player.get(player.replay_url).status_code == 403


def test_continuing_leads_to_the_next_deal_and_withdrawing_gives_no_second_try(duplicate):
    event = duplicate(2, rounds=3)
    player = event.players[0]
    knock(event, player)
    onward = player.table.select_one("#next")["action"]
    assert player.post(onward).url == player.post(onward).url == event.table_of(player)
    event.press("withdraw", player)
    event.press("join", player)
    assert words(event.page(player).select_one("#your-table")) == "Play deal 2"
    player.look(event.table_of(player))
    player.move("draw stock")
    event.press("withdraw", player)
    event.press("join", player)
    assert words(event.page(player).select_one("#your-table")) == "Play deal 3"


def test_dismissing_a_deal_that_was_never_begun_does_not_forfeit_it(duplicate):
    event = duplicate(2, rounds=1)
    player = event.players[0]
    player.post(f"{event.table_of(player)}leave/", {"dismiss": "on"})
    knock(event, player)
    assert event.standings()[0] == [player.player.name, "1 / 1"]
    assert event.entry(player).games.get().outcome == "played"


def test_it_stays_open_for_the_last_unfinished_player_who_has_withdrawn(duplicate):
    event = duplicate(2, rounds=1)
    finished, away = event.players
    knock(event, finished)
    event.press("withdraw", away)
    assert event.stage == "playing"
    assert event.press("join", away) == ""
    knock(event, away)
    assert event.stage == "finished" and no_faults()


def test_an_entrant_who_plays_nothing_is_beaten_on_every_deal(clock, duplicate):
    event = duplicate(2, rounds=2, window=1)
    for _ in range(2):
        knock(event, event.players[0])
    clock.shift(timedelta(minutes=61))
    assert event.stage == "finished" and no_faults()
    assert [event.entry(each).score for each in event.players] == [2, 0]
    rows = Visitor().get(f"{event.url}results.csv").text.splitlines()[1:]
    assert [row.split(",")[5] for row in rows] == ["finished", "unfinished"]


@pytest.mark.parametrize("played_by_account", [0, 1])
def test_a_guests_deals_carry_over_to_an_account_that_had_joined(duplicate, played_by_account):
    account, guest = member("Nora"), Visitor()
    event = duplicate([account, guest, Visitor()], rounds=3)
    for player in [account] * played_by_account + [guest] * 2:
        knock(event, player)
    guest.sign_in("Nora")
    assert words(event.page(guest).select_one("#your-table")) == "Play deal 3"
    assert sorted(event.row.entries.values_list("played", flat=True)) == [0, 2]
    assert not event.row.entries.filter(player=None).exists() and no_faults()


def test_the_master_can_be_the_opponent(duplicate):
    event = duplicate(2, opponent="master")
    player = event.players[0]
    player.look(event.table_of(player))
    player.move("draw stock", "discard 2C")
    run_jobs("bots")
    assert len(player.table_state.cards.log) == 4


def test_the_site_holds_a_duplicate_each_week_unless_told_not_to(clock, settings, visitor):
    url = visitor.page("/tournaments/").select_one("#weekly a")["href"]
    table = soup(visitor.post(f"{url}join/", follow=True)).select_one("#your-table")["href"]
    visitor.look(table)
    visitor.play_out()
    visitor.post(f"{url}withdraw/")
    assert weekly.this_weeks().stage == "playing"
    clock.move_to("2027-03-15T00:00:01+00:00")
    run_jobs("deadlines")
    assert words(visitor.page(url).select_one("#podium bdi")) == visitor.player.name
    settings.WEEKLY_DUPLICATE = False
    assert not visitor.page("/tournaments/").select("#weekly")
    settings.WEEKLY_DUPLICATE = True
    assert weekly.this_weeks() == weekly.this_weeks()
    assert Tournament.objects.count() == 2
