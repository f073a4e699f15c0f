"""Flagging arranged wins, barring from rated play, and refunding."""

from datetime import timedelta
from functools import partial

import pytest

from games.players.models import Player, User
from leaderboard.models import Case, Ruling
from leaderboard.moderation import farming
from tests.inbox.reading import inbox_of
from tests.leaderboard.moderating import (
    CASES,
    LOG,
    PLAYERS,
    QUEUE,
    asked,
    found,
    logged,
    report_name,
    rule,
    told,
    undo_latest,
)
from tests.leaderboard.rated import give_up, play_out, verified
from tests.racing import at_once
from tests.ratings.pairs import paired, rating
from tests.visitors import member, moderator, words

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.fixture
def pair():
    return member("Ada"), member("Bea")


@pytest.fixture
def case(pair):
    ada, bea = pair
    for how in ("resign", "leave", "resign"):
        assert not Case.objects.exists()
        give_up(bea, ada, how)
    return Case.objects.get()


def notices(visitor):
    return " ".join(inbox_of(visitor))


def waits(case):
    return Case.objects.get(pk=case.pk).waiting


def test_quick_resignations_reach_the_queue_with_their_evidence(staff, pair, case):
    [row] = found(staff, CASES)
    assert "Rated wins: Ada" in row
    assert "One opponent quickly gave up 3 of their 3 rated matches." in row
    matches = staff.page(f"{CASES}{case.pk}/change/").select("#evidence > li")
    assert [words(each.strong) for each in matches] == ["Resigned", "Left", "Resigned"]
    first = pair[0].player.rating_changes.earliest("pk")
    assert "4 moves in 0 min" in words(matches[-1])
    assert f"Ada won 1500 → {first.after.value} +{first.points}" in words(matches[-1])


def test_friends_who_trade_wins_are_not_flagged_but_a_one_sided_run_is(pair, decks, monkeypatch):
    monkeypatch.setattr(farming, "ONE_SIDED_WINS", 3)
    ada, bea = pair
    for _ in range(3):
        play_out(ada, bea, decks)
        play_out(bea, ada, decks)
    assert not Case.objects.exists()
    cyd = member("Cyd")
    for _ in range(3):
        play_out(ada, cyd, decks)
    assert Case.objects.get().flag_values["signs"] == {"one-sided": {"count": 3, "of": 3}}


def test_resigning_a_long_match_is_no_sign(pair, monkeypatch):
    monkeypatch.setattr(farming, "QUICK_MOVES", 1)
    for _ in range(3):
        give_up(*pair)
    assert not Case.objects.exists()


def test_gifts_from_a_new_account_each_time_are_flagged(staff):
    ada = member("Ada")
    for name in ("Bea", "Cyd", "Dot", "Eve", "Fay"):
        give_up(member(name), ada)
    assert "Opponents quickly gave up 5 of this player's 5" in found(staff, CASES)[0]


def test_a_dismissed_case_returns_only_on_new_evidence(staff, pair, case):
    rule(staff, CASES, "dismiss", case)
    assert "Rated wins: Ada" in found(staff, LOG)[0]
    for _ in range(3):
        assert not waits(case)
        give_up(pair[1], pair[0])
    assert waits(case)


def test_a_report_of_the_name_is_a_case_of_its_own(staff, pair, case):
    report_name(pair[1], pair[0].player)
    rule(staff, CASES, "dismiss", *Case.objects.all())
    rule(staff, LOG, "undo", Ruling.objects.get(values__farming=True))
    assert list(Case.objects.filter(waiting=True)) == [case]
    rule(staff, PLAYERS, "reset_name", pair[0].player)
    assert waits(case)


def test_a_bar_is_told_acts_once_and_can_be_lifted_or_undone(staff, pair, case):
    ada = pair[0]
    for _ in range(2):
        assert rule(staff, CASES, "bar_rated", case).url == QUEUE
    assert "already done" in told(staff)
    assert (logged(), waits(case), verified()) == (["bar rated"], False, True)
    assert "You are barred from rated play." in notices(ada)
    undo_latest(staff)
    assert (ada.player.barred_from_rating, waits(case)) == (False, True)
    undo_latest(staff)
    assert not paired(ada, member("Cyd"))[0].table_state.match.policy.rated
    rule(staff, PLAYERS, "allow_rated", ada.player)
    assert "Your bar from rated play was lifted." in notices(ada)
    assert (ada.player.may_be_rated, verified()) == (True, True)


def test_a_refund_cancels_both_sides_once_and_can_go_back_and_forth(staff, pair, case):
    ada, bea = pair
    farmed = gained, lost = rating(ada), rating(bea)
    page, form = asked(staff, CASES, "refund", case)
    assert [words(each) for each in page.select("#refund li")] == [
        f"Ada: {1500 - gained} in Arcade Gin",
        f"Bea: +{1500 - lost} in Arcade Gin Left out, unless you tick them below.",
    ]
    form["also"] = bea.player.pk
    for _ in range(2):
        rule(staff, CASES, "refund", case, **form)
    assert "already done" in told(staff)
    assert (logged(), waits(case)) == (["repay", "refund"], False)
    assert f"returned to you: +{1500 - lost} in Arcade Gin." in notices(bea)
    assert f"cancelled: {1500 - gained} in Arcade Gin." in notices(ada)
    assert (
        words(staff.page(f"{CASES}{case.pk}/change/").select_one("#evidence")).count("cancelled")
        == 6
    )
    for expected in ((1500, 1500), farmed, (1500, 1500)):
        assert ((rating(ada), rating(bea)), verified()) == (expected, True)
        assert waits(case) == (expected == farmed)
        undo_latest(staff)
    rule(staff, PLAYERS, "refund", ada.player, also=bea.player.pk)
    assert (rating(ada), rating(bea), verified()) == (1500, 1500, True)
    assert len(found(staff, LOG)) == 10


def test_a_bar_can_refund_too_and_one_victims_share_can_be_undone(staff, pair, case):
    ada, bea = pair
    lost = rating(bea)
    rule(staff, CASES, "bar_rated", case, refund="on", also=bea.player.pk)
    assert logged() == ["repay", "refund", "bar rated"]
    rule(staff, LOG, "undo", Ruling.objects.get(act="repay"))
    assert (rating(ada), rating(bea), verified()) == (1500, lost, True)


def test_a_refund_leaves_old_matches_and_the_players_losses_alone(staff, pair, clock):
    ada, bea = pair
    give_up(bea, ada)
    clock.shift(timedelta(days=91))
    give_up(ada, bea)
    before = rating(ada), rating(bea)
    rule(staff, PLAYERS, "refund", ada.player)
    assert ((rating(ada), rating(bea)), logged()) == (before, [])


def test_nobody_refunds_or_bars_themself_or_someone_above(staff):
    ada, admin = member("Ada"), moderator("Vivian")
    User.objects.filter(username="Vivian").update(is_superuser=True)
    for victim in (staff, admin):
        give_up(victim, ada)
        rule(staff, PLAYERS, "bar_rated", victim.player)
    assert not Player.objects.filter(barred_from_rating=True)
    assert len(asked(staff, PLAYERS, "refund", ada.player)[0].select("#refund .ban")) == 2
    rule(staff, PLAYERS, "refund", ada.player)
    assert rating(ada) == 1500 > max(rating(staff), rating(admin))
    rule(admin, PLAYERS, "refund", ada.player)
    assert rating(staff) == 1500 > rating(admin)
    rule(staff, LOG, "undo", Ruling.objects.latest("pk"))
    assert (rating(staff), verified()) == (1500, True)


def test_the_evidence_and_the_refund_outlive_a_deleted_partner(staff, pair, case):
    pair[1].player.user.delete()
    assert "A deleted player" in words(staff.page(f"{CASES}{case.pk}/change/"))
    rule(staff, CASES, "refund", case)
    assert (rating(pair[0]), verified()) == (1500, True)


def test_two_moderators_refunding_at_once_refund_once(transactional_db, staff, pair, case):
    other = moderator("Spade")
    also = pair[1].player.pk
    at_once(*(partial(rule, each, CASES, "refund", case, also=also) for each in (staff, other)))
    assert (logged(), rating(pair[1])) == (["repay", "refund"], 1500)


def test_a_refund_leaves_out_the_partner_behind_the_flag_unless_ticked(staff, pair, case):
    ada, bea = pair
    give_up(innocent := member("Cyd"), ada)
    lost = rating(bea)
    page, form = asked(staff, CASES, "refund", case)
    assert [each["value"] for each in page.select("[name=also]")] == [str(bea.player.pk)]
    rule(staff, CASES, "refund", case, **form)
    assert (rating(ada), rating(innocent), rating(bea), verified()) == (1500, 1500, lost, True)
