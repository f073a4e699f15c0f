import csv
import io
import json
import zoneinfo

import pytest

from games.play import services
from games.play.models import Match
from games.rules.records import parse_record, referee
from games.rules.rulesets import RULESETS
from games.tournaments import running, standings, swiss
from games.tournaments.audit import faults_in_tournaments
from games.tournaments.models import Game, Tournament
from tests.api.clients import declare_bot
from tests.jobs import run_jobs
from tests.ratings.pairs import paired, seek, under_way
from tests.tournaments.events import Event, let_time_pass, no_faults, play_out
from tests.visitors import QUICK_WIN, Visitor, member, soup, words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("rules", RULESETS)
def test_a_swiss_of_any_game_runs_to_its_podium(rules):
    event = Event(rules=rules, rounds=1, hands=2)
    (match,) = Match.objects.all()
    event.play_round()
    assert event.stage == "finished" and no_faults()
    assert match.hands.exclude(outcome="void").count() in (2, 3)
    assert [row[2] for row in event.standings()] == ["1", "1", "0"]
    assert len(event.page().select("#podium li")) == 3


def test_ties_go_by_buchholz_then_points_and_reach_profiles_and_files(decks):
    decks += [QUICK_WIN] * 4  # so the leader always wins
    swiss.LOTS.seed(1)
    event = Event(4, name="=SUM(1)")
    for _ in range(2):
        for leader, _other in event.seated():
            leader.move("draw stock", "knock")
    table = [[row[0], *row[2:]] for row in event.standings()]
    assert list(map(" ".join, table)) == ["1 2 2 136", "2 1 2 0", "2 1 2 0", "4 0 2 −136"]
    winner = event.row.entries.get(place=1).player
    assert words(Visitor().page(winner.get_absolute_url()).select_one("#places li")).endswith("1")
    sheet = list(csv.reader(io.StringIO(Visitor().get(f"{event.url}results.csv").text)))
    assert sheet[1] == [
        "1",
        winner.name,
        "2.0",
        f"{table[0][2]}.0",
        "136",
        "finished",
        "1.0",
        "1.0",
    ]
    lines = Visitor().get(f"{event.url}hands.jsonl").text.splitlines()
    assert [referee(parse_record(line))["points"] for line in lines] == [68] * 4
    assert json.loads(event.players[0].download()["tournaments.json"])[0]["played"] == 2


def test_buchholz_is_the_sum_of_the_opponents_scores_and_outranks_points():
    event = Event(4, start=False)
    a, b, c, d = rows = list(event.row.entries.order_by("pk"))
    results = [(a, c, 1, 5), (c, a, 0, -5), (b, d, 1, 90), (d, b, 0, -90), (c, None, 1, 0)]
    games = [Game(entry=e, opponent=o, score=s, points=p, outcome="won") for e, o, s, p in results]
    figures = standings.figures_of(event.row, rows, games)
    assert [figures[each.pk].place for each in rows] == [1, 3, 2, 4]


def test_more_rounds_than_the_field_allows_are_cut_with_a_notice():
    event = Event(4, rounds=9, start=False)
    assert "will be cut from 9 rounds to 3" in words(event.page().select_one("#cut"))
    event.press("start")
    for _ in range(3):
        event.play_round()
    assert event.stage == "finished"
    assert "is cut from 9 rounds to 3" in words(event.page().select_one("#cut"))


def test_it_takes_three_and_only_the_organiser_starts_it():
    event = Event(2, start=False)
    assert event.press("start") == "It takes at least 3 players to start."
    event.press("join")
    for button in ("start", "pause", "cancel", "remove"):
        assert "Only an organiser" in event.press(button, event.players[0])
    assert event.press("start") == event.press("start") == event.press("join") == ""
    assert (event.row.games.count(), event.row.log.count()) == (3, 1)


def test_it_starts_at_its_time_in_the_organisers_zone_or_gives_up_after_an_hour(clock):
    when = {"starts_at": "2027-03-10T08:00", "zone": "America/New_York", "start": False}
    full = Event(**when)
    empty = Event(1, full.organiser, **when)
    assert full.page().select_one("time")["datetime"] == "2027-03-10T13:00:00+00:00"
    let_time_pass(clock, 3590)
    assert full.row.stage == "open"
    let_time_pass(clock, 20)
    assert (full.row.stage, empty.row.stage) == ("playing", "open")
    let_time_pass(clock, 3600)
    assert "too few players came" in words(empty.page().select_one("#log"))


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"name": " "}, "Name: This field is required"),
        ({"name": "a\u202eb"}, "invisible or control"),
        ({"rounds": 0}, "greater than or equal to 1"),
        ({"starts_at": "2020-01-01T10:00"}, "That time has passed"),
        ({"starts_at": "2030-01-01T10:00", "zone": "../x"}, "time zone"),
        ({"rated": "on", "gin_bonus": 20}, "no house rules"),
    ],
)
def test_a_mistake_in_the_form_is_named_and_loses_nothing(fields, said):
    form = {"name": "Friday", "rules": "oklahoma", "format": "swiss", "rounds": 5} | fields
    page = soup(member("Olive").post("/tournaments/new/", form))
    assert said in words(page.select_one(".error"))
    assert page.select_one("[name=rules][checked]")["value"] == "oklahoma"


def test_a_form_sent_twice_makes_one_tournament_and_a_guest_makes_none():
    form = {"name": "Friday", "rules": " GIN", "format": "Swiss ", "rounds": " 3", "press": "1"}
    olive = member("Olive")
    assert olive.post("/tournaments/new/", form).url == olive.post("/tournaments/new/", form).url
    assert "login" in Visitor().post("/tournaments/new/", form).url
    assert Tournament.objects.count() == 1


def test_a_rated_one_is_for_accounts_and_moves_their_ratings():
    event = Event([member(name) for name in ("Ann", "Bob", "Cat")], rated="on", start=False)
    assert "is for accounts" in event.press("join", Visitor())
    event.press("start")
    ((leader, _),) = event.seated()
    play_out(leader.table_state.match)
    assert leader.look().select_one("#rating-change")


def test_one_who_does_not_come_forfeits_and_after_twice_is_withdrawn(clock):
    event = Event(4, rounds=3)
    absent = event.players.pop()
    for _ in range(2):
        tables = event.seated()
        for pair in tables:
            if len(pair) == 2:
                play_out(pair[0].table_state.match)
            elif pair[0].phase == "draw":
                pair[0].move("draw stock")
                pair[0].move(f"discard {pair[0].hand[0]}")
        number = event.row.round
        let_time_pass(clock, 100)
        assert event.row.round == number
        let_time_pass(clock, 30)
    assert (event.entry(absent).state, event.entry(absent).score) == ("withdrawn", 0)
    assert event.row.games.filter(outcome="walkover", score=1).count() == 2
    assert "withdrawn, after two forfeits" in words(event.page().select_one("#log"))
    assert no_faults()


def test_when_neither_comes_neither_wins(clock):
    event = Event(rounds=1)
    let_time_pass(clock, 130)
    assert sorted(event.row.games.values_list("outcome", flat=True)) == ["bye", *["no-show"] * 2]
    assert event.stage == "finished"


def test_one_who_vanishes_in_mid_game_loses_on_the_clock_unwatched(clock):
    event = Event(rounds=1, hands=6)
    ((leader, other),) = event.seated()
    for player in (leader, other):
        player.look()
        player.move("draw stock")
        player.move(f"discard {player.hand[0]}")
    for player in (leader, other):
        services.disconnect(player.table_state.table.slug, player.player.pk)
    for _ in range(5):
        let_time_pass(clock, 36)
    assert (event.stage, event.entry(other).score, event.entry(leader).score) == ("finished", 1, 0)


def test_resigning_before_the_other_has_come_is_no_mark_against_them():
    event = Event(rounds=1)
    leader = next(
        each
        for each in event.players
        if each.player.entries.filter(games__leads=True, games__outcome="")
    )
    leader.look(event.table_of(leader))
    leader.move("draw stock")
    leader.act("resign")
    assert leader.text("#outcome h2") == "The game is forfeited"
    assert event.stage == "finished"
    assert sorted(event.row.games.values_list("outcome", flat=True)) == [
        "bye",
        "no-show",
        "walkover",
    ]
    assert event.entry(leader).score == 0


def test_a_late_joiner_plays_from_the_next_round_and_a_leaver_loses_this_one():
    event, late = Event(4, rounds=3), Visitor()
    event.press("join", late)
    assert not event.table_of(late)
    (leaver, stayer), others = event.seated()
    event.press("withdraw", leaver)
    assert (event.entry(stayer).score, event.entry(leaver).state) == (1, "withdrawn")
    play_out(others[0].table_state.match)
    assert event.table_of(late) and not event.table_of(leaver)
    assert event.press("join", leaver) == ""
    event.players.append(late)
    event.play_round()
    assert words(event.page().select_one("#stage")) == "Round 3 of 3"
    assert "too late" in event.press("join", Visitor())


def test_the_organiser_pauses_removes_and_cancels_on_the_record():
    event = Event(5, rounds=3)
    event.press("pause")
    event.play_round()
    assert (event.seated(), event.row.round) == ([], 1)
    event.press("resume")
    (removed, stayer), (playing, _) = event.seated()
    event.press("remove", entry=event.entry(removed).pk)
    assert (event.entry(removed).place, event.entry(stayer).played) == (None, 2)
    assert "has removed you" in event.press("join", removed)
    event.press("cancel")
    assert event.stage == "finished" and not event.page().select("#podium")
    assert playing.look().select_one(".closed")
    told = [words(line.bdi) for line in event.page().select("#log li")][::-1]
    assert told[1:] == [
        "Olive paused it.",
        "Olive resumed it.",
        f"Olive removed {removed.player.name}.",
        "Olive cancelled it.",
    ]
    assert no_faults()


def test_a_player_is_taken_or_called_to_their_table_and_others_may_watch():
    event = Event(start=False)
    seen = {"seen": event.row.version}
    assert event.players[0].get(event.url, seen, headers={"HX-Request": "true"}).status_code == 204
    event.press("start")
    player = next(filter(event.table_of, event.players))
    table = event.table_of(player)
    assert player.get(event.url, seen, headers={"HX-Request": "true"})["HX-Redirect"] == table
    assert player.page("/rules/").select_one("#answer-call")["href"] == table
    player.look(table)
    assert "HX-Redirect" not in player.get(event.url, seen, headers={"HX-Request": "true"})
    watcher = Visitor()
    watcher.look(event.page(watcher).select_one("#pairings a")["href"])
    assert (watcher.url, watcher.hand) == (table, [])


def test_a_finished_game_leads_on_and_has_no_rematch():
    event = Event()
    ((leader, _),) = event.seated()
    play_out(leader.table_state.match)
    leader.look()
    onward = leader.table.select_one("#next")["action"]
    leader.act("next")
    assert leader.refusal == "A tournament's game has no rematch."
    assert leader.post(onward).url == (event.table_of(leader) or event.url)


def test_a_crash_while_seating_a_round_loses_nobody_and_pairs_nobody_twice(monkeypatch):
    event, real, seated = Event(8, start=False), swiss.seat, []

    def seat_two_and_crash(tournament, game):
        real(tournament, game)
        seated.append(game)
        if len(seated) == 3:
            raise SystemExit

    monkeypatch.setattr(swiss, "seat", seat_two_and_crash)
    running.start(event.row)
    with pytest.raises(SystemExit):
        run_jobs("deadlines")
    assert Match.objects.count() == 2
    run_jobs("deadlines")
    assert [len(pair) for pair in event.seated()] == [2] * 4
    assert Match.objects.count() == 4


def test_a_guest_who_signs_in_keeps_their_game_and_one_who_is_deleted_forfeits():
    member("Ann")
    event = Event(4)
    (merging, _), (deleted, winner) = event.seated()
    merging.sign_in("Ann")
    deleted.post("/accounts/delete/", {"confirm": deleted.player.name})
    assert event.table_of(merging) == merging.url
    assert event.entry(winner).score == 1
    assert "A former player withdrawn" in [row[1] for row in event.standings()]
    assert no_faults()


def test_a_bot_account_is_withdrawn_and_cannot_come_back():
    robby = member("Robby")
    event = Event([robby, Visitor(), Visitor(), Visitor()])
    declare_bot(robby)
    assert not event.table_of(robby)
    assert "A bot account plays no" in event.press("join", robby)


def test_verify_finds_a_result_or_a_standing_that_was_altered():
    event = Event(rounds=1)
    event.play_round()
    assert event.stage == "finished"
    Game.objects.filter(outcome="lost").update(points=500)
    assert len(list(faults_in_tournaments())) == 2


def test_the_page_costs_the_same_queries_for_any_field(django_assert_max_num_queries):
    event = Event(14)
    with django_assert_max_num_queries(22):
        event.page()


def test_a_page_opened_after_the_round_began_still_takes_its_reader_to_the_table():
    event = Event(4)
    player = event.players[0]
    poll = event.page(player).select_one("#tournament")["hx-get"]
    answer = player.get(poll, headers={"HX-Request": "true"})
    assert answer["HX-Redirect"] == event.table_of(player)


def test_a_bye_counts_as_an_opponent_with_the_players_own_score_except_in_old_tournaments():
    tournament = Event(3, start=False).row
    a, b, c = rows = list(tournament.entries.order_by("pk"))
    results = [(a, b, "won"), (b, a, "lost"), (c, None, "bye"), (c, a, "won"), (a, c, "lost")]
    games = [
        Game(entry=e, opponent=o, score=int(how != "lost"), outcome=how) for e, o, how in results
    ]
    assert standings.figures_of(tournament, rows, games)[c.pk].buchholz == 2 + 1
    tournament.counts_absences = False
    assert standings.figures_of(tournament, rows, games)[c.pk].buchholz == 1


@pytest.mark.parametrize("seed", range(3))
def test_the_bye_goes_to_someone_who_is_there(clock, seed):
    swiss.LOTS.seed(seed)
    event = Event(5, rounds=2)
    tables = event.seated()
    play_out(tables[0][0].table_state.match)
    present, absent = tables[1]
    present.move("draw stock")
    present.move(f"discard {present.hand[0]}")
    absent.player.seats.update(arrival="called")
    let_time_pass(clock, 130)
    assert event.entry(absent).games.get(round=1).outcome == "no-show"
    assert event.row.games.get(round=2, outcome="bye").entry in map(event.entry, tables[0])


def test_a_round_that_starts_during_a_search_calls_the_player_and_ends_the_search():
    event = Event(4, start=False)
    player = event.players[0]
    seek(player)
    event.press("start")
    assert "Your tournament game is on" in words(player.page("/rules/").select_one("#call"))
    assert not seek(Visitor())
    assert player.get("/seek/").url == event.table_of(player)


@pytest.mark.parametrize("ends_in_time", [True, False])
def test_a_pair_waits_for_a_player_who_is_in_another_timed_game(clock, ends_in_time):
    event = Event(4, start=False, rounds=1)
    busy = event.players[0]
    under_way(paired(busy, Visitor()))
    event.press("start")
    assert not event.table_of(busy)
    assert "any other timed game" in words(event.page(busy))
    if ends_in_time:
        busy.act("resign")
        assert event.table_of(busy)
    else:
        clock.shift(601)
        run_jobs("deadlines")
        assert event.entry(busy).games.get().outcome == "no-show"


def test_a_removed_player_and_their_opponent_read_that_an_organiser_did_it():
    event = Event(4)
    removed, other = under_way(event.seated()[0])
    event.press("remove", entry=event.entry(removed).pk)
    assert "An organiser removed you" in words(removed.look())
    assert f"An organiser removed {removed.player.name}" in words(other.look())


def test_a_cancelled_tournaments_table_says_so():
    event = Event(4)
    player = event.seated()[0][0]
    event.press("cancel")
    assert "Its tournament was cancelled" in words(player.look())


def test_a_double_no_show_names_both(clock):
    event = Event(rounds=1)
    let_time_pass(clock, 130)
    assert "Both forfeited" in words(Visitor().page(f"{event.url}rounds/1/"))


def test_an_old_name_of_a_time_zone_is_known_without_the_systems_list(clock):
    zoneinfo.reset_tzpath([])
    try:
        event = Event(starts_at="2027-03-11T17:30", zone="Asia/Calcutta", start=False)
    finally:
        zoneinfo.reset_tzpath()
    assert event.row.starts_at.isoformat() == "2027-03-11T12:00:00+00:00"
