"""`advise` and `arena` in the newer games and under house rules."""

import json

import pytest
from django.core.management import CommandError, call_command

from games.bots.roster import bots_for
from games.rules.moves import parse_move
from games.rules.records import parse_record
from rummysite.management.commands.advise import advise
from tests.hands import cases


def test_every_bot_advises_a_legal_move_in_each_worked_hand():
    for case in cases("wider-named"):
        record = parse_record(json.dumps(case | {"moves": case["moves"][:-1]}))
        state = record.final_state()
        for bot in bots_for(record.rules.id):
            move = parse_move(advise(bot, record)["move"])
            assert state.apply(move).log[-1].move == move


@pytest.mark.parametrize(
    ("arguments", "heading"),
    [
        ("--rules=indian --option=deals=3", "Indian Rummy: 2 matches, 6 hands"),
        ("--rules=rummy500 --option=fives=true --option=hands=1", "500: 2 matches, 2 hands"),
        ("--rules=classic --option=Ace-High=false --option=hands=1", "Rummy: 2 matches, 2 hands"),
    ],
)
def test_the_arena_takes_house_rules_and_match_choices(arguments, heading, capsys):
    call_command("arena", "club", "casual", "--matches=2", *arguments.split())
    assert heading in capsys.readouterr().out


@pytest.mark.parametrize(
    ("option", "reason"),
    [("jokers", "NAME=VALUE"), ("fives=true", "no house rule 'fives'"), ("deals=4", "2, 1, 3, 6")],
)
def test_the_arena_says_what_is_wrong_with_an_option(option, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("arena", "club", "casual", "--rules=indian", f"--option={option}")
