import io
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.cards import DECK
from games.rules.errors import Malformed
from games.rules.records import MAX_LINE_LENGTH, Record, parse_record, read_records, referee
from games.rules.results import Outcome
from games.rules.rulesets import GIN, INDIAN
from tests.hands import cases
from tests.rules.fuzzing import repeatable

GOOD = {
    "format": 1,
    "rules": "arcade",
    "players": 2,
    "leader": 0,
    "deck": " ".join(DECK),
    "moves": ["draw stock", "discard AC"],
}
VERDICTS = {*Outcome, "unfinished", "illegal", "invalid"}


def line(**changes):
    return json.dumps(GOOD | changes)


def verdicts(text):
    return [
        referee(read)["outcome"] if isinstance(read, Record) else "invalid"
        for _, read in read_records(io.StringIO(text))
    ]


def test_records_are_read_as_people_save_them():
    saved = line(rules="Arcade", deck=GOOD["deck"].replace("T", "10").lower(), name="Mine")
    text = f"\ufeff{saved}\r\n\r\n  \r\n\ufeff{saved}"
    record = parse_record(line())
    assert list(read_records(io.StringIO(text))) == [(1, record), (4, record)]


def test_the_lines_after_a_bad_one_are_still_judged():
    too_long = line(name="x" * 3 * MAX_LINE_LENGTH)
    assert verdicts(f"{{\n{too_long}\n{line()}\n") == ["invalid", "invalid", "unfinished"]


def test_the_first_illegal_move_is_named_by_its_index():
    result = referee(parse_record(line(moves=["draw stock", "draw stock", "pass"])))
    assert result == {
        "outcome": "illegal",
        "move": 1,
        "reason": "You have already drawn this turn.",
    }


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("[]", "is a JSON object"),
        ("{}", 'has no "format"'),
        ("[" * 50_000, "nested too deeply"),
        ("9" * 5000, "too long a number"),
        ("{\0}\0", "not UTF-8"),
        (line(format=4), "Format '4' is unknown"),
        (line(format=3), 'A record of Arcade Gin has "format": 1'),
        (line(rules="canasta"), 'A record of Canasta has "format": 3'),
        (line(format=2), 'has no "options"'),
        (line(format=2, options=[]), '"options" must be an object'),
        (line(format=2, options={"jokers": True}), "no house rule 'jokers'"),
        (line(format=2, rules="gin", options={"gin_bonus": 30}), "one of 25, 20, and not '30'"),
        (line(format=2, rules="gin", options={"knock_limit": False}), "one of 10, 5, 0"),
        (line(format=2, rules="gin", options={"hands": 3}), "belongs to the match"),
        (line(format=2, rules="classic", options={"cards": None}), "leave it out"),
        (line(rules="gin", options={"big_gin": False}), 'has "format": 2'),
        (line(rules="rummy500"), "needs 54 cards and has 52: missing JK"),
        (line(rules="bridge"), "'bridge' are none of arcade"),
        (line(players=3), "not played by '3' players"),
        (line(leader=True), '"leader" must be a whole number'),
        (line(leader=2), "a seat from 0 to 1"),
        (line(deck=" ".join(("KS", *DECK[1:]))), "missing AC; too many of KS"),
        (line(rules="classic", players=5), "needs 104 cards and has 52"),
        (line(moves=["pass", 7]), "Move 1 must be text"),
        (line(moves=["discard"]), "Move 0: Choose one card"),
    ],
    ids=lambda text: text[:24].replace("\0", ""),
)
def test_a_bad_record_is_told_its_fault(text, reason):
    with pytest.raises(Malformed, match=reason):
        parse_record(text)


def test_the_match_so_far_is_kept_unless_it_has_another_shape():
    record = parse_record(line(scores=[40, 7], target=500))
    assert (record.scores, record.target) == ((40, 7), 500)
    assert parse_record(line(scores=[40], target="far")) == parse_record(line())


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=4,
)


@repeatable
@given(st.sampled_from([*GOOD, "scores", "target", "hands_left", "options"]), JSON)
def test_any_value_in_any_field_gets_a_verdict(key, value):
    (verdict,) = verdicts(line(**{key: value}))
    assert verdict in VERDICTS


@repeatable
@given(st.text())
def test_any_other_text_is_invalid(text):
    assert set(verdicts(text)) <= {"invalid"}


def test_damaged_records_get_a_verdict():
    rng = random.Random(0)
    worked = cases("named") + cases("wider-named")
    all_moves = [move for case in worked for move in case["moves"]]
    found = set()
    for _ in range(400):
        case = rng.choice(worked)
        played = [*case["moves"]]
        played.insert(rng.randrange(len(played) + 1), rng.choice(all_moves))
        text = json.dumps(case | {"moves": played})
        at = rng.randrange(len(text))
        found.update(verdicts(text[:at] + rng.choice('"\\{[,:0-9 Kx\n\ud800') + text[at + 1 :]))
        found.update(verdicts(text))
    assert {"illegal", "invalid"} <= found <= VERDICTS


def test_only_house_rules_that_differ_from_the_usual_make_a_record_format_2():
    def written(**options):
        return Record(GIN.with_options(options), 2, 0, DECK).as_json()

    assert written(gin_bonus=25, hands=3, hand_bonus=20) == written()
    assert (written()["format"], "options" in written()) == (1, False)
    housed = written(gin_bonus=20, big_gin=True, hands=3)
    assert (housed["format"], housed["options"]) == (2, {"gin_bonus": 20})


def test_negative_totals_are_kept_where_a_game_has_them():
    record = Record(INDIAN, 2, 0, INDIAN.all_cards(2), (), (30, -30), 101, hands_left=1)
    assert parse_record(json.dumps(record.as_json())) == record
