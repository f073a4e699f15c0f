import pytest

from games.rules.errors import Malformed
from games.rules.options import as_text
from games.rules.rulesets import ARCADE, CLASSIC, RULESETS, RUMMY500
from tests.hands import HOUSE_TABLES


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_every_value_can_be_typed_chosen_and_told(rules):
    assert rules.options == {}
    for option in rules.choices:
        for value in option.values[1:]:
            assert option.parse(f" {as_text(value).upper()} ") == value
            chosen = rules.with_options({option.name: value})
            assert chosen.options == {option.name: value}
            assert option.phrase(value) in [*chosen.summary(), chosen.match_phrase(100)]
        assert option.parse("") == option.usual


def test_the_property_tests_meet_every_house_rule():
    met = {(rules.id, *pair) for rules, _ in HOUSE_TABLES for pair in rules.options.items()}
    assert met == {
        (rules.id, option.name, value)
        for rules in RULESETS.values()
        for option in rules.house_rules
        for value in option.values[1:]
    }


@pytest.mark.parametrize(
    ("rules", "options"),
    [(ARCADE, {"gin_bonus": 20}), (RUMMY500, {"ace_high": False}), (CLASSIC, {"jokers": 1})],
)
def test_an_option_or_value_that_the_game_lacks_is_refused(rules, options):
    with pytest.raises(Malformed, match=next(iter(options))):
        rules.with_options(options)
