from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.players.models import Player
from games.ratings import ledger
from games.ratings.skill import PROVISIONAL_ABOVE, VARIANCE_A_DAY
from leaderboard import rating_board, standings
from leaderboard.moderation import farming
from tests.leaderboard.moderating import PLAYERS, rule, undo_latest
from tests.leaderboard.rated import SURE, established, give_up
from tests.racing import after, at_once, pause_in
from tests.ratings.pairs import paired, rating, under_way
from tests.visitors import member, words

pytestmark = pytest.mark.usefixtures("db", "clock")
UNSURE_IN_SIX_DAYS = (PROVISIONAL_ABOVE**2 - 5.5 * VARIANCE_A_DAY) ** 0.5


def listed(visitor, **filters):
    return visitor.board(board="rating", **filters)


def why(visitor):
    return words(visitor.page("/leaderboard/", board="rating").select_one("#unlisted"))


def test_each_game_has_a_board_on_which_ratings_go_down_as_well_as_up(visitor):
    ada, bea = established("Ada", 1605), established("Bea", 1600)
    established("Cyd", 1700, rules="gin")
    assert listed(visitor) == [("1", "Ada", 1605), ("2", "Bea", 1600)]
    give_up(ada, bea)
    assert rating(ada) < 1605
    assert listed(visitor) == [("1", "Bea", rating(bea)), ("2", "Ada", rating(ada))]
    page = visitor.page("/leaderboard/")
    assert words(page.select_one("#board-rating[aria-current]")) == "Ratings"
    assert page.select_one("#rules-gin")["href"] == "/leaderboard/?board=rating&rules=gin"
    assert listed(visitor, rules="gin") == [("1", "Cyd", 1700)]


def test_a_provisional_reader_sees_their_rating_and_why_it_is_not_listed():
    ada, bea = member("Ada"), member("Bea")
    assert "no rating in this game yet" in why(ada)
    give_up(bea, ada)
    assert listed(ada) == []
    assert "your rating is a first estimate" in why(ada)
    own = words(ada.page("/leaderboard/", board="rating").tfoot)
    assert own.startswith(f"– Ada you, not listed {rating(ada)}")


@pytest.mark.parametrize(
    ("sigma", "days", "reason"), [(SURE, 30, "30 days"), (UNSURE_IN_SIX_DAYS, 6, "first estimate")]
)
def test_a_row_lapses_with_absence_and_returns_with_a_match(clock, visitor, sigma, days, reason):
    ada = established("Ada", 1600, sigma)
    clock.shift(timedelta(days=days, minutes=-1))
    assert len(listed(visitor)) == 1
    clock.shift(timedelta(minutes=2))
    assert listed(visitor) == []
    standings.rebuild(ada.player)
    assert (listed(visitor), reason in why(ada)) == ([], True)
    give_up(established("Bea", 1500), ada)
    assert listed(visitor)[0][1] == "Ada"


@pytest.mark.parametrize(("action", "reason"), [("ban", "banned"), ("bar_rated", "barred")])
def test_a_sanction_takes_a_player_off_until_it_is_undone(staff, action, reason):
    ada = established("Ada", 1600)
    rule(staff, PLAYERS, action, ada.player)
    assert (listed(staff), reason in why(ada)) == ([], True)
    undo_latest(staff)
    assert listed(staff) == [("1", "Ada", 1600)]


def test_a_private_player_stays_off_through_a_match(visitor):
    ada, bea = established("Ada", 1600), established("Bea", 1500)
    Player.objects.filter(name="Ada").update(private=True)
    standings.rebuild(ada.player)
    give_up(bea, ada)
    assert [name for _, name, _ in listed(visitor)] == ["Bea"]
    assert "stay off the public boards" in why(ada)


def test_the_board_changes_with_the_rating_or_not_at_all_and_locks_no_player(visitor):
    ada, bea = established("Ada", 1600), established("Bea", 1500)
    give_up(bea, ada)
    before, match = listed(visitor), ada.table_state.match
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        ledger.correct(match.rating_changes.all())
        farming.look_into(match)
        locks = [each["sql"] for each in queries if " FOR " in each["sql"]]
        assert listed(visitor) == [("1", "Ada", 1600), ("2", "Bea", 1500)]
        transaction.set_rollback(True)
    assert locks
    assert not any("players_player" in sql for sql in locks)
    assert listed(visitor) == before


def test_a_bar_that_meets_the_end_of_a_match_leaves_no_row(transactional_db, staff, monkeypatch):
    quitter, other = under_way(paired(established("Ada", 1600), established("Bea", 1600)))
    barred, reached = other.player, pause_in(monkeypatch, rating_board, "why_unlisted")
    at_once(
        lambda: quitter.act("resign"),
        after(reached, lambda: rule(staff, PLAYERS, "bar_rated", barred)),
    )
    assert listed(staff) == [("1", quitter.player.name, rating(quitter))]
