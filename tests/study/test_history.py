"""How the history words a result."""

from games.play.models import Hand, Match
from games.tables.presenters.profile import result_for
from tests.tournaments.events import play_out
from tests.visitors import words


def test_a_gin_match_shows_its_score_with_bonuses_and_without(visitor):
    visitor.start("/new/", rules="gin", opponent="club")
    play_out(visitor.table_state.match)
    tally = visitor.table_state.tally
    final = " : ".join(str(each.total) for each in tally.final_scores())
    expected = f"{final} with bonuses, {' : '.join(map(str, tally.scores))} without"
    for path in ("/history/", f"/matches/{visitor.table_state.match.pk}/review/"):
        assert expected in words(visitor.page(path).main)


def test_going_out_with_fewer_points_than_another_seat_is_not_called_a_win():
    hand = Hand(
        match=Match(rules_id="rummy500"),
        outcome="out",
        winner=0,
        points=105,
        seat_points=[105, 122],
    )
    assert result_for(hand, 0) == "Went out, outscored 105 to 122"
