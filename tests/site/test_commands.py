"""The commands that need no database, and settings that are malformed."""

import json
import subprocess
import sys
from importlib import import_module

import pytest
from django.core.management import call_command

from tests.hands import CASES, cases
from tests.harness.servers import CHECKOUT, Site, free_port


@pytest.fixture
def site(folder):
    """With a database that is not there."""
    return Site(folder, DATABASE_URL=f"postgres://nobody@127.0.0.1:{free_port()}/nothing")


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_replay_referees_a_file(site):
    done = site.run("replay", CASES / "played.jsonl")
    for answer, case in zip(answers(done), cases("played"), strict=True):
        assert answer.items() >= case["result"].items()
    assert done.returncode == 0


def test_replay_takes_records_as_people_save_them_and_names_a_bad_line(site):
    case = cases("played")[1]
    loose = json.dumps(case | {"deck": case["deck"].lower().replace("t", "10")})
    done = site.run("replay", "-", stdin=f"\ufeff{loose}\r\n\r\n{{oops\r\n{loose}")
    first, bad, last = answers(done)
    assert (first, last, done.returncode) == (case["result"], case["result"], 1)
    assert (bad["outcome"], bad["reason"][:7]) == ("invalid", "Line 3:")


def test_replay_says_when_it_cannot_read_the_file(site):
    assert "Cannot read gone.jsonl" in site.run("replay", "gone.jsonl").stderr


def test_advise_answers_each_line_before_the_next_is_sent(site):
    case, pipe = cases("house")[0], subprocess.PIPE
    command = [*site.program, "advise", "--bot", "house"]
    with subprocess.Popen(command, env=site.environment, stdin=pipe, stdout=pipe, text=True) as bot:
        for count, move in enumerate(case["moves"]):
            print(json.dumps(case | {"moves": case["moves"][:count]}), file=bot.stdin, flush=True)
            assert json.loads(bot.stdout.readline()) == {"move": move}


def test_the_arena_is_seeded_and_prints_intervals(capsys):
    printed = []
    for _ in range(2):
        call_command("arena", "club", "casual", "--matches=6", "--seed=3")
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1]
    assert printed[0].count("(95%: ") == 2


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@host/db"),
        ("REDIS_URL", "http://hunter2"),
        ("RUMMY_DEBUG", "perhaps"),
        ("RUMMY_LIMITS", "moves=lots"),
    ],
)
def test_a_malformed_setting_gets_one_line_without_its_value(folder, name, value):
    done = Site(folder, **{name: value}).run("serve")
    [line] = done.stderr.splitlines()
    assert (line.startswith(f"{name} is malformed"), done.returncode) == (True, 1)
    assert value not in line


def test_an_unreachable_database_gets_one_line(site):
    [line] = site.run("serve", "--port", str(site.port)).stderr.splitlines()
    assert line.startswith("The database cannot be reached")


def test_a_database_url_with_no_name_opens_the_database_that_psql_would(folder, postgres):
    url = postgres.new_database("unnamed").removesuffix("/unnamed")
    show = "from django.db import connection as c; c.connect(); print(c.connection.info.dbname)"
    (folder / "services").write_text("[site]\ndbname=template1\n")
    for settings, name in (
        ({}, "unnamed"),
        ({"PGDATABASE": "postgres"}, "postgres"),
        ({"PGSERVICE": "site", "PGSERVICEFILE": str(folder / "services")}, "template1"),
    ):
        done = Site(folder, DATABASE_URL=url, **settings).run("shell", "-v0", "-c", show)
        assert (done.stdout, done.stderr) == (f"{name}\n", "")


@pytest.mark.parametrize(
    "name",
    [
        path.stem
        for path in sorted(CHECKOUT.glob("benchmarks/*.py"))
        if "__main__" in path.read_text()
    ],
)
def test_every_benchmark_answers_help(name, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [name, "--help"])
    with pytest.raises(SystemExit):
        import_module(f"benchmarks.{name}").main()
    assert capsys.readouterr().out.startswith("usage:")


def test_several_workers_without_redis_are_refused_with_the_reason(site):
    assert "would not see each other's moves" in site.run("serve", "--workers=2").stderr
