"""Which name a reset bars, and what the log keeps of someone who is deleted."""

import pytest
from django.db import DatabaseError, transaction

from games.players.models import is_barred
from leaderboard.models import Case, Ruling
from tests.leaderboard.moderating import CASES, LOG, PLAYERS, found, report_name, reporter, rule
from tests.leaderboard.rated import verified
from tests.visitors import member

pytestmark = pytest.mark.django_db


def test_resetting_a_report_bars_the_reported_name_and_not_a_later_one(staff):
    player = member("Rudeword")
    report_name(reporter(), player.player)
    player.post("/accounts/name/", {"name": "Innocent"})
    rule(staff, CASES, "reset_name", Case.objects.get())
    assert (is_barred("Rudeword"), is_barred("Innocent")) == (True, False)
    assert (player.player.name, Case.objects.get().waiting, verified()) == ("Innocent", False, True)


def test_the_log_keeps_the_act_and_a_number_for_a_deleted_player(staff):
    player = member("Rudeword").player
    rule(staff, PLAYERS, "reset_name", player, reason="Rudeword is rude.")
    number = player.pk
    player.user.delete()
    (entry,) = found(staff, LOG)
    assert f"Deleted player {number}" in entry
    assert "rudeword" not in str(list(Ruling.objects.values())).lower()
    assert is_barred("Rudeword") and verified()


def test_the_log_keeps_a_number_for_a_deleted_moderator(staff):
    rule(staff, PLAYERS, "reset_name", member("Rudeword").player)
    staff.player.user.delete()
    assert "marlowe" not in str(list(Ruling.objects.values())).lower()


def test_an_erasure_leaves_the_log_closed_to_other_changes(staff):
    player = member("Rudeword").player
    rule(staff, PLAYERS, "reset_name", player)
    player.user.delete()
    with pytest.raises(DatabaseError), transaction.atomic():
        Ruling.objects.update(reason="Rewritten.")
