"""A finished hand's replay, record, review and hints."""

import hashlib
import json

from games.play.models import Review
from games.rules.records import parse_record, referee
from leaderboard.models import Score
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN, Visitor, friends, soup, words


def test_the_record_replays_to_its_result_and_matches_the_first_fingerprint(visitor):
    visitor.start()
    promised = visitor.text("#fingerprint")
    visitor.play_out()
    line = visitor.get(visitor.table.select_one("#record")["href"]).text
    record = json.loads(line)
    assert referee(parse_record(line)) == record["result"]
    assert hashlib.sha256(f"{record['deck']}:{record['salt']}".encode()).hexdigest() == promised


def test_anyone_can_step_through_a_replay_with_all_cards_face_up(visitor, decks):
    url = visitor.win(decks).replay_url
    assert len(Visitor().page(url).select(".shown [data-card]")) == 20
    assert "drew the ace of diamonds" in words(Visitor().page(url, move=1).select_one("#told"))
    assert "2 / 2" in words(Visitor().page(url, move=999).select_one(".stepper"))


def test_a_private_tables_replay_is_its_players_until_one_shares_it(db, decks):
    decks.append(QUICK_WIN)
    host, guest = friends()
    host.move("draw stock", "knock")
    url, watcher = host.replay_url, Visitor()
    assert not watcher.look(host.url).select("#deck")
    assert [each.get(url).status_code for each in (host, guest, watcher)] == [200, 200, 403]
    assert watcher.post(f"{url}share/").status_code == 403
    guest.post(f"{url}share/")
    assert watcher.get(f"{url}record.jsonl").status_code == 200


def test_a_review_is_written_once_and_away_from_the_request(visitor, decks, clock):
    url = visitor.win(decks).replay_url
    assert soup(visitor.post(f"{url}review/", follow=True)).select("#progress")
    run_jobs("reviews")
    visitor.post(f"{url}review/")
    assert Review.objects.get().done
    assert len(visitor.page(url).select(".decisions li")) == 2
    # One day's figure would be a chart of one dot.
    assert "Accuracy in reviews" not in visitor.get(visitor.player.get_absolute_url()).text
    clock.shift(24 * 3600)
    visitor.post(f"{visitor.win(decks).replay_url}review/")
    run_jobs("reviews")
    assert "Accuracy in reviews" in visitor.get(visitor.player.get_absolute_url()).text


def test_only_its_player_gets_a_hands_review(visitor, decks):
    assert Visitor().post(f"{visitor.win(decks).replay_url}review/").status_code == 403


def test_a_hint_unranks_that_hand_and_its_match_but_not_the_next_hand(visitor, decks):
    decks.append(QUICK_WIN)
    visitor.start()
    visitor.act("hint")
    assert "The coach would" in visitor.text("#status")
    visitor.move("draw stock", "knock")
    assert not Score.objects.exists()
    visitor.act("next")
    assert (visitor.table_state.hand.ranked, visitor.table_state.match.ranked) == (True, False)


def test_there_are_no_hints_against_people(db):
    host, _ = friends()
    assert not host.table.select("#hint")
    host.act("hint")
    assert "no hints" in host.refusal
