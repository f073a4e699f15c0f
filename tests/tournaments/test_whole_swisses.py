import random
from collections import Counter

import pytest

from games.play.models import Match
from games.tournaments import entries, swiss
from tests.jobs import run_jobs
from tests.tournaments.events import Event, let_time_pass, no_faults, play_out
from tests.visitors import QUICK_WIN, Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("seed", range(4))
def test_whole_tournaments_with_players_who_come_and_go_keep_the_rules(seed, clock, decks):
    rng = random.Random(seed)
    swiss.LOTS.seed(seed)
    decks += [QUICK_WIN] * 100
    event = Event(rng.randint(3, 11), rounds=rng.randint(3, 7))
    for _ in range(8):
        if event.row.stage == "finished":
            break
        playing = set(event.row.entries.filter(state="playing").values_list("pk", flat=True))
        paired = event.row.games.filter(round=event.row.round).values_list("entry", flat=True)
        assert set(paired) == playing
        for player in event.players:
            if rng.random() < 0.1:
                event.press("join", player)  # perhaps coming back
        if rng.random() < 0.4:
            event.players.append(Visitor())
            event.press("join", event.players[-1])
        running_matches = list(Match.objects.filter(ending=""))
        number = event.row.round
        for match in running_matches:
            fate, seats = rng.random(), list(match.table.seats.all())
            if fate < 0.2:
                entries.withdraw(event.row, rng.choice(seats).player)
            elif fate < 0.8:
                play_out(match)
        run_jobs("deadlines")
        if event.row.round == number:
            let_time_pass(clock, 130)  # for those who never came
    tournament, games = event.row, list(event.row.games.all())
    assert tournament.stage == "finished" and no_faults()
    assert max(Counter((game.entry_id, game.opponent_id) for game in games).values()) == 1
    for game in (each for each in games if each.opponent_id):
        other = tournament.games.get(entry=game.opponent_id, round=game.round)
        assert (other.opponent_id, other.leads, other.match) == (
            game.entry_id,
            not game.leads,
            game.match,
        )
        assert game.score + other.score <= 1
    assert not Match.objects.filter(ending="")
