"""The learned bots' weights, their training, and the copy of the rules that it plays on."""

import json
import random

import numpy
import pytest

from games.bots import weights_files
from games.bots.classic import odds
from games.bots.gin import features as expert_features
from games.bots.gin import weights as expert_weights
from games.bots.gin.judgement import NO_CARD, kept
from games.bots.gin.knocks import knock_points
from games.bots.gin.master import weights as master_weights
from games.bots.gin.master.networks import chances, outputs
from games.bots.gin.position import position_of, terms_of
from games.bots.indian import evaluation as indian
from games.bots.rummy500 import evaluation as rummy500
from games.rules import moves
from games.rules.cards import DECK
from games.rules.deals import shuffled
from games.rules.moves import Action
from games.rules.rulesets import ARCADE, GIN, OKLAHOMA
from games.rules.seat_view import view_of
from tests.hands import with_house_rules
from training.gin import practice, table
from training.gin.__main__ import GAMES, LEVELS, School, main
from training.gin.league import MASTER, PLAIN
from training.gin.practice import Game

FILES = {
    **dict.fromkeys(expert_weights.FILES.values(), expert_features.FEATURES),
    **dict.fromkeys(master_weights.FILES.values(), master_weights.FEATURES),
    **{each.WEIGHTS_FILE: each.FEATURES for each in (odds, indian, rummy500)},
}
TABLES = [ARCADE, GIN, OKLAHOMA, with_house_rules("gin", gin_bonus=20, undercut_bonus=10)]


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_weights_file_is_refused_for_other_features(path):
    first, second, *rest = FILES[path]
    assert weights_files.read(path, FILES[path])
    with pytest.raises(weights_files.OtherFeatures, match="a_new_one"):
        weights_files.read(path, [first, second, *rest, "a_new_one"])
    with pytest.raises(weights_files.OtherFeatures, match="their order"):
        weights_files.read(path, [second, first, *rest])


def wandering_move(view, rng, aimless):
    """Mostly for low deadwood, so that knocks come up. Aimless hands reach the stock's end."""
    plain = [move for move in view.legal if move.action is not Action.KNOCK]
    if aimless or not plain[0].cards or rng.random() < 0.05:
        return rng.choice(plain)
    return min(plain, key=lambda move: view.rules.arrange(set(view.hand) - {*move.cards}).deadwood)


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: "-".join([rules.id, *rules.options]))
def test_the_training_table_follows_the_real_rules_move_by_move(rules):
    rng, outcomes, turned = random.Random(3), set(), False
    for number in range(40):
        deck = shuffled(rules, 2, rng)
        state, scores, goes_on = rules.deal(deck), (30, 55), True
        copy = table.dealt([DECK.index(card) for card in deck], terms_of(view_of(state, 0, scores)))
        while not state.result and (state.turns < 70 or not number):
            assert goes_on
            view = view_of(state, state.to_move, scores)
            position = table.position_at(copy)
            assert position == position_of(view)
            turned |= position.turned > 0
            for knock in (move for move in view.legal if move.action is Action.KNOCK):
                result = state.apply(knock).result
                held = kept(position, DECK.index(knock.cards[0]) if knock.cards else NO_CARD)
                points = knock_points(held, copy.hands[1], position.terms) * view.multiplier
                assert points == result.points * (1 if result.winner == view.seat else -1)
                outcomes.add(result.outcome)
            move = wandering_move(view, rng, aimless=number % 10 == 0)
            if move.cards:
                goes_on = table.discard(copy, DECK.index(move.cards[0]))
            else:
                assert table.may_take(copy) == (moves.DRAW_DISCARD in view.legal)
                assert table.draw(copy, move == moves.DRAW_DISCARD) == (move != moves.PASS)
            state = state.apply(move)
        assert goes_on == (not state.result)
    assert outcomes >= {"knock", "gin", *["undercut"] * rules.defender_melds}
    assert turned == rules.turns_pile_over


@pytest.fixture
def one_hand_matches(monkeypatch):
    monkeypatch.setitem(GAMES, "standard", {Game(False, 10, 1): 1.0})


@pytest.mark.parametrize("level", LEVELS)
def test_a_short_training_run_writes_weights_that_load(level, tmp_path, one_hand_matches, capsys):
    file, short = tmp_path / "new.json", "--generations=1 --lessons=40 --trials=1 --plain"
    main(["standard", f"--level={level}", f"--out={file}", *short.split()])
    assert "against the plain player" in capsys.readouterr().out
    features = {"expert": expert_features, "master": master_weights}[level].FEATURES
    assert "NaN" not in json.dumps(weights_files.read(file, features))


def test_resumed_training_goes_on_from_the_masters_weights(tmp_path, one_hand_matches):
    file, short = (
        tmp_path / "new.json",
        "--after=9 --generations=10 --lessons=40 --trials=0 --plain",
    )
    main(["standard", "--level=master", f"--out={file}", *short.split()])
    old, new = master_weights.weights_for(False), master_weights.weights_in(file)
    assert numpy.allclose(old.worth[0], new.worth[0], atol=0.001)


def test_study_brings_each_network_nearer_to_its_lessons(one_hand_matches):
    school = School("master", "standard", 300)
    practice.seed(1)
    course = school.course(MASTER, 0.0)
    while min(rows.size[0] for rows in course.lessons) < 40:
        practice.play_match((MASTER, PLAIN), school.choose(GAMES["standard"]), course)
    for student in school.students:
        inputs, targets, (size,) = student.rows

        def error(student=student, inputs=inputs[:size], targets=targets[:size]):
            said = (chances if student.chances else outputs)(student.layers, inputs)
            return numpy.nanmean((said - targets) ** 2)

        before = error()
        for _ in range(30):
            student.rows.size[0] = size
            student.study(0.01)
        assert error() < 0.7 * before
