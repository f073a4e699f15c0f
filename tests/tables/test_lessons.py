"""The guided first hand of each family."""

import pytest

from games.bots import house
from games.bots.families import BOT_FAMILIES, bot_family_of
from games.rules.rulesets import RULESETS
from games.rules.seat_view import view_of


@pytest.mark.parametrize("rules", RULESETS.values(), ids=lambda rules: rules.id)
def test_a_lesson_allows_only_its_own_moves_and_ends_in_a_win(visitor, rules):
    visitor.start("/learn/", rules=rules.id)
    for step in bot_family_of(rules).lesson.steps:
        if step.task:
            assert (visitor.text(".prompt"), visitor.text(".note")) == (step.task, step.teaching)
            others = [
                move for move in visitor.table_state.cards.legal_moves() if not step.is_met_by(move)
            ]
            for other in others[:1]:
                visitor.act("move", move=str(other))
                assert visitor.refusal == "Not just yet."
            visitor.move(step.notation)
    assert visitor.text("#status h2").startswith("You ")
    assert "That is the game" in visitor.text(".breakdown")


def test_the_houses_part_in_the_gin_lesson_is_how_it_really_plays():
    lesson = BOT_FAMILIES["gin"].lesson
    state = lesson.rules.deal(lesson.deck)
    for step in lesson.steps:
        assert step.task or house.play(view_of(state, 1)) == step.move
        state = state.apply(step.move)
