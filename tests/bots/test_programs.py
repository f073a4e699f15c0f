"""Outside programs in the arena, as real processes."""

import json
import re
import shlex
import sys
from pathlib import Path

import psutil
import pytest
from django.core.management import CommandError, call_command

from games.rules.records import parse_record, referee
from games.rules.rulesets import RULESETS

MANUAL = Path(__file__).parents[2] / "docs" / "your-bot.md"


@pytest.fixture
def program(tmp_path):
    def written(source, name="My Bot.py"):
        (tmp_path / name).write_text(source)
        return "exec:" + shlex.join([sys.executable, "-S", str(tmp_path / name)])

    return written


@pytest.fixture
def manuals_bot(program):
    return program(re.search(r"```python\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])


def arena(capsys, *arguments):
    call_command("arena", *arguments)
    return capsys.readouterr().out


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_the_manuals_bot_plays_every_game_on_paired_deals(rules, manuals_bot, tmp_path, capsys):
    file = tmp_path / "hands.jsonl"
    terms = f"--rules={rules.id} --matches=2 --target=20 --records={file}".split()
    assert "forfeit" not in arena(capsys, manuals_bot, "club", *terms)
    lines = file.read_text().splitlines()
    hands = [json.loads(line) for line in lines]
    assert [referee(parse_record(line)) for line in lines] == [hand["result"] for hand in hands]
    first, second = (next(hand for hand in hands if hand["match"] == n) for n in (1, 2))
    assert (first["deck"], first["leader"]) == (second["deck"], second["leader"])
    assert first["names"] == second["names"][::-1] == [manuals_bot, "club"]


def test_on_paired_deals_a_bot_wins_exactly_half_against_itself(capsys):
    told = arena(capsys, "club", "club", "--paired", "--matches=10", "--jobs=2")
    assert told.count(" 50.0% ") == 2


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print('hello')", "its answer 'hello' is not JSON"),
        ("print('[]')", "its answer '[]' is not JSON"),
        ("print('x' * 10**7)", "is not JSON"),
        ("""print('{"move": "fold"}')""", "'fold' is not a move"),
        ("""print('{"move": "discard KS"}')""", "its move 'discard KS' is illegal"),
        ("raise SystemExit(3)", "it exited with status 3"),
        ("import time; time.sleep(60)", "too slow, and gave no answer in 1 seconds"),
        ("while True: print(flush=True)", "too slow"),
    ],
)
def test_a_forfeit_names_its_cause_and_leaves_nothing_running(program, capsys, source, cause):
    player = program(source)
    told = arena(capsys, "casual", player, "--matches=1", "--move-time=1")
    assert cause in told and "1 forfeited" in told
    assert re.search(r"casual +100.0%", told)
    running = (each.info["cmdline"] for each in psutil.process_iter(["cmdline"]))
    assert shlex.split(player.removeprefix("exec:")) not in running


def test_an_answer_may_be_typed_loosely(program, capsys):
    loose = program(
        "import json, sys\n"
        "for line in sys.stdin:\n"
        "    move = json.loads(line)['legal'][-1].replace(' T', ' 10').upper()\n"
        "    print('\\r\\n', json.dumps({'move': f' {move} ', 'mood': 1}), '\\r', flush=True)\n"
    )
    assert "forfeit" not in arena(capsys, loose, "casual", "--matches=1", "--target=10")


def test_of_three_the_one_who_forfeits_does_not_win(program, capsys):
    told = arena(capsys, program("pass"), "casual", "club", "--rules=classic", "--matches=3")
    assert re.search(r"exec:.* 0\.0%  \(.*3 forfeited", told)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["exec:no-such-program"], "names no program"),
        (["exec:"], "names no program"),
        (["exec:'unclosed"], "cannot be read"),
        (["grandmaster"], "is none of"),
        (["club", "--move-time=nan"], "--move-time"),
        (["club", "--records=/no/such/folder/hands"], "No such file"),
    ],
)
def test_a_mistake_in_the_command_is_named(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        call_command("arena", "club", *arguments)
