"""Backup, restore and verify; and the data of earlier releases, which must open whole."""

import json
import re
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import pytest

from tests.harness.servers import Site, prepared_site

FIXTURES = Path(__file__).parent.parent / "fixtures"
*EARLIER, LATEST = sorted(path.stem for path in FIXTURES.glob("*.zip"))
SHOW_HANDS = """
from games.play.records import record_line
from games.play.visibility import Reader
for hand in Hand.objects.exclude(finished_at=None).order_by("pk"):
    print(record_line(hand, Reader(moderates=True)), end="")
"""
SHOW_OLD_WORDS = """
from leaderboard.moderation.wording import sentence
print(*map(sentence, Ruling.objects.order_by("pk")), sep="\\n")
"""
COUNTED = "players_player play_move leaderboard_score leaderboard_ruling daily_attempt"


def succeeds(site, *arguments):
    done = site.run(*arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def hosted(folder, postgres, name):
    return Site(folder / name, DATABASE_URL=postgres.new_database(name))


def check_that_it_holds(site, release):
    records = FIXTURES / f"{release}.jsonl"
    # A bot's name is not stored, and the one that was called Club is now the Regular.
    lines = records.read_text().replace('"Club"]', '"Regular"]').splitlines()
    kept = [json.loads(line) for line in lines]
    now = map(json.loads, succeeds(site, "shell", "-v0", "-c", SHOW_HANDS).splitlines())
    assert all(new.items() >= old.items() for old, new in zip(kept, now, strict=True))
    assert "Every result and score agrees" in succeeds(site, "verify")
    told = site.query("SELECT count(*) FROM inbox_message WHERE code = 'ruling'")
    assert told == site.query("SELECT count(*) FROM leaderboard_notice")
    assert all(site.query(f"SELECT count(*) FROM {table}")[0][0] for table in COUNTED.split())
    results = map(json.loads, succeeds(site, "replay", records).splitlines())
    assert list(results) == [record["result"] for record in kept]


@pytest.mark.parametrize("release", EARLIER)
def test_an_earlier_releases_data_opens_whole(folder, postgres, release):
    site = hosted(folder, postgres, f"v{EARLIER.index(release)}")
    succeeds(site, "restore", FIXTURES / f"{release}.zip")
    check_that_it_holds(site, release)


def test_data_goes_whole_from_a_private_database_to_a_hosted_site_that_has_seen_no_player(folder):
    private = Site(folder / "private")
    succeeds(private, "restore", FIXTURES / f"{LATEST}.zip")
    succeeds(private, "backup", folder / "backup.zip")
    with prepared_site() as (moved, _):
        with moved:
            for path in ("/", "/daily/", "/puzzles/today/", "/tournaments/"):
                urlopen(moved.url + path).close()
        assert moved.query("SELECT at FROM rummysite_heartbeat")
        succeeds(moved, "restore", folder / "backup.zip")
        check_that_it_holds(moved, LATEST)
        assert len({(site.folder / "daily-secret").read_text() for site in (private, moved)}) == 1


def test_verify_finds_a_wrong_score_and_restore_overwrites_only_when_asked(folder, postgres):
    site, backup = hosted(folder, postgres, "tampered"), FIXTURES / f"{LATEST}.zip"
    succeeds(site, "restore", backup)
    site.query("UPDATE leaderboard_score SET points = points + 1")
    assert "--overwrite" in site.run("restore", backup).stderr
    faulty = site.run("verify")
    assert (faulty.returncode, "the score says" in faulty.stdout) == (1, True)

    (folder / "cut.zip").write_bytes(backup.read_bytes()[:-100])
    assert "is damaged" in site.run("restore", "--overwrite", folder / "cut.zip").stderr
    succeeds(site, "restore", "--overwrite", backup)
    succeeds(site, "verify")


def test_a_name_that_the_first_release_reset_is_barred_and_verified(folder, postgres):
    told = "Your name was changed from Иван to Calm Fox 12. You can sign in with either."
    reset = f"9\t2026-12-25 21:00+00\t3\tMarlowe\treset name\t2\tИван\t\\N\t{told}\tRude.\n"
    with ZipFile(FIXTURES / "1.0.0.zip") as old, ZipFile(folder / "reset.zip", "w") as new:
        for name in old.namelist():
            more = reset if name.endswith("leaderboard_ruling.copy") else ""
            new.writestr(name, old.read(name) + more.encode())
    site = hosted(folder, postgres, "reset")
    succeeds(site, "restore", folder / "reset.zip")
    found = site.query("SELECT values FROM leaderboard_ruling WHERE search_key LIKE 'иван%'")
    assert found == [({"name": "Иван", "new_name": "Calm Fox 12", "has_account": True},)]
    assert succeeds(site, "shell", "-v0", "-c", SHOW_OLD_WORDS).splitlines()[:4] == [
        "Your 18-point hand of 25 December 2026 was hidden from the boards.",
        "Your 18-point hand of 25 December 2026 was restored to the boards.",
        "You are banned from the leaderboards until 1 January 2027, 20:59 UTC.",
        "Your name was changed from Иван to Calm Fox 12. "
        "You can sign in with either, until you choose another.",
    ]
    with ZipFile(FIXTURES / "1.0.0.zip") as old:
        reasons = re.findall(r'"reason": "(.*?)"', old.read("tables/play_review.copy").decode())
    stored = site.query(
        "SELECT jsonb_path_query(findings, '$.decisions.claim.values.text') FROM play_review"
    )
    assert reasons and sorted(text for (text,) in stored) == sorted(reasons)
    assert site.query("SELECT tgenabled FROM pg_trigger WHERE tgname = 'append_only'") == [("O",)]
    succeeds(site, "verify")
    site.query("UPDATE players_barredname SET key = 'nora'")
    faults = site.run("verify").stdout
    assert ("“Иван”: the log bars it" in faults, "not by the log" in faults) == (True, True)
