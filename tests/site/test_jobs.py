"""The job queue with its real workers: bad rows, dead workers, and work that was left waiting."""

import socketserver
import threading
from io import BytesIO
from urllib.request import Request, urlopen
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup

from benchmarks.master import play_a_turn
from benchmarks.moves import Player
from tests.harness.servers import CHECKOUT, Site, free_port, hosted_site, wait_until
from tests.site.test_crowd import total

MAIL_PORT = free_port()


@pytest.fixture(scope="module")
def site():
    settings = {"RUMMY_METRICS_TOKEN": "sesame", "EMAIL_URL": f"smtp://127.0.0.1:{MAIL_PORT}"}
    with hosted_site(**settings) as (site, *_):
        yield site


def hurry(site):
    """Brings every retry forward."""
    site.query("UPDATE procrastinate_jobs SET scheduled_at = now() WHERE status = 'todo'")
    site.query("""SELECT pg_notify('procrastinate_queue_v1#' || queue_name,
        '{"type": "job_inserted", "job_id": 0}') FROM procrastinate_jobs WHERE status = 'todo'""")


def wait_until_set_aside(site, chore):
    wait_until(lambda: hurry(site) or total(site, "rummy_jobs_set_aside", chore=chore))


def hand_of(player):
    slug = player.path.split("/")[2]
    return f"""(SELECT h.id FROM play_hand h JOIN play_match m ON m.id = h.match_id
        JOIN play_table t ON t.id = m.table_id WHERE t.slug = '{slug}' ORDER BY h.id LIMIT 1)"""


def test_a_spoilt_table_is_set_aside_and_the_master_plays_on_at_the_others(site):
    spoilt, sound = Player(site, opponent="master"), Player(site, opponent="master")
    spoilt.act("move", move="draw stock")
    site.query(f"UPDATE play_move SET notation = 'pass' WHERE hand_id = {hand_of(spoilt)}")
    site.query(
        "UPDATE play_match SET thinking_since = now()"
        f" WHERE id = (SELECT match_id FROM play_hand WHERE id = {hand_of(spoilt)})"
    )
    wait_until(lambda: total(site, "rummy_housekeep_errors_total", chore="play_bots_turns"))
    play_a_turn(sound)
    wait_until_set_aside(site, "play_bots_turns")
    play_a_turn(sound)
    assert site.complaints().count("The job play_bots_turns") == 1
    jobs = site.query("SELECT status, attempts FROM procrastinate_jobs WHERE queue_name = 'bots'")
    assert ("failed", 5) in jobs and len([each for each in jobs if each[1]]) == 1


def finished_hand(site):
    player = Player(site)
    while player.screen.phase != "over":
        player.act("move", move=player.screen.best_move())
    [(slug,)] = site.query(f"SELECT slug FROM play_hand WHERE id = {hand_of(player)}")
    return player, f"/hands/{slug}/"


def test_a_review_that_keeps_failing_is_shown_to_its_player_and_to_the_admin(site):
    player, path = finished_hand(site)
    hand = hand_of(player)
    site.query(f"UPDATE play_hand SET deck = 'x' || deck WHERE id = {hand}")
    player.fetch(f"{path}review/", {})
    wait_until_set_aside(site, "write_reviews")
    site.query(f"UPDATE play_hand SET deck = substr(deck, 2) WHERE id = {hand}")
    assert "The coach could not review this hand" in player.fetch(path)

    site.run("shell", "-c", 'User.objects.create_superuser("Opal", password="a long passphrase")')
    admin = Player(site)
    admin.fetch("/accounts/login/", {"login": "Opal", "password": "a long passphrase"})
    link = BeautifulSoup(admin.fetch("/admin/"), "html.parser").select_one("#jobs-set-aside")
    assert "write_reviews" in admin.fetch(link["href"])
    [(job,)] = site.query("SELECT id FROM procrastinate_jobs WHERE task_name = 'write_reviews'")
    admin.fetch(link["href"], {"action": "retry", "_selected_action": job})
    wait_until(lambda: hurry(site) or "Accuracy" in player.fetch(path))


def test_a_dead_workers_job_is_taken_over(site):
    player, path = finished_hand(site)
    site.query(f"""
        WITH worker AS (
            INSERT INTO procrastinate_workers (last_heartbeat) VALUES (now() - '1 minute'::interval)
            RETURNING id
        ), review AS (
            INSERT INTO play_review (hand_id, seat, progress, done, findings)
            VALUES ({hand_of(player)}, 0, 40, false, '{{}}') RETURNING id
        )
        INSERT INTO procrastinate_jobs (queue_name, task_name, lock, args, status, worker_id)
        SELECT 'reviews', 'write_reviews', 'write_reviews ' || review.id,
            jsonb_build_object('key', review.id), 'doing', worker.id FROM worker, review
    """)
    wait_until(lambda: "Accuracy" in player.fetch(path))


class MailServer(socketserver.StreamRequestHandler):
    """Just enough SMTP to take one message."""

    received = []

    def handle(self):
        self.wfile.write(b"220 ready\r\n")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                self.received.append(b"".join(iter(self.rfile.readline, b".\r\n")))
            self.wfile.write(b"221 bye\r\n" if line.upper().startswith(b"QUIT") else b"250 ok\r\n")


def test_mail_is_sent_when_its_server_comes_back_and_its_link_is_never_logged(site):
    passwords = dict.fromkeys(("password1", "password2"), "a long passphrase")
    Player(site).fetch(
        "/accounts/signup/", {"username": "Nora", "email": "n@example.com"} | passwords
    )
    wait_until(lambda: total(site, "rummy_housekeep_errors_total", chore="send_mail"))
    with socketserver.TCPServer(("127.0.0.1", MAIL_PORT), MailServer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        wait_until(lambda: hurry(site) or MailServer.received)
        server.shutdown()
    assert b"/accounts/confirm-email/" in MailServer.received[0]
    assert "confirm-email" not in site.complaints()


def test_a_program_plays_a_match_through_the_api(site, tmp_path):
    owner = Player(site)
    passwords = dict.fromkeys(("password1", "password2"), "a long passphrase")
    owner.fetch("/accounts/signup/", {"username": "Robby"} | passwords)
    page = owner.fetch("/accounts/tokens/", {"name": "Bot", "scopes": "play"})
    manual = (CHECKOUT / "docs" / "your-bot.md").read_text()
    (program := tmp_path / "bot.py").write_text(manual.split("```python")[1].split("```")[0])
    command = ["bot", f"exec:python3 {program}", "--opponent=master", "--option=hands=1"]
    assert "Set RUMMY_TOKEN" in site.run(*command, "--site", site.url).stderr
    site.environment["RUMMY_TOKEN"] = "wrong"
    assert "https://" in site.run(*command, "--site", "http://rummy.example").stderr
    assert site.run(*command, "--site", site.url).returncode == 1
    site.environment["RUMMY_TOKEN"] = BeautifulSoup(page, "html.parser").select_one("#token").text
    done = site.run(*command, "--site", f"{site.url}/", "--matches=2")
    assert [
        line[:3] in ("Won", "Los") and "Master" in line for line in done.stdout.splitlines()
    ] == [True] * 2


def test_a_download_arrives_whole_through_the_real_server(site):
    player, path = finished_hand(site)
    cookies = "; ".join(f"{name}={each.value}" for name, each in player.cookies.items())
    answer = urlopen(Request(f"{site.url}/accounts/download/", headers={"Cookie": cookies}))
    assert path.split("/")[2] in ZipFile(BytesIO(answer.read())).read("hands.jsonl").decode()


def test_work_that_was_waiting_in_an_earlier_release_is_done(folder, postgres):
    with (
        ZipFile(CHECKOUT / "tests/fixtures/2.0.0.zip") as old,
        ZipFile(folder / "old.zip", "w") as new,
    ):
        for name in old.namelist():
            rows = old.read(name)
            if name.endswith(("play_review.copy", "study_matchreview.copy")):
                rows = rows.replace(b"\t100\tt\t", b"\t0\tf\t").replace(b"\tt\t", b"\tf\t")
            new.writestr(name, rows)
    site = Site(folder / "site", DATABASE_URL=postgres.new_database("waiting"))
    site.run("restore", folder / "old.zip").check_returncode()
    done = "SELECT done FROM play_review UNION SELECT done FROM study_matchreview"
    assert site.query(done) == [(False,)]
    site.run("housekeep", "--queue", "reviews").check_returncode()
    assert site.query(done) == [(True,)]
