"""The boards and the admin's lists with a million scores, beside a thousand.

`python -m benchmarks.boards`. The visitor is last on every board, the costliest rank to count.
`--ratings` times only the Ratings board, with 100,000 players beside 100.
"""

import argparse
import sys
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

from benchmarks.timing import Stopwatch, compare
from tests.harness.servers import Site, hosted_site

SIZES = (100, 100_000)  # players, with ten scores each
ROUNDS = 20
MAX_RATIO = 3
SEARCHES = ("visitor", "player")  # one name and all: as many rows on the page at either size
RATINGS = "/leaderboard/?board=rating"
RATING_PAGES = (RATINGS, f"{RATINGS}&friends=on")
FOLLOWED = 50
SCORE_PAGES = (
    *(f"/leaderboard/?period={period}" for period in ("all", "month", "week", "today")),
    *(f"/leaderboard/?board={board}" for board in ("matches", "daily", "streak")),
    "/leaderboard/",
    "/leaderboard/?accounts=on",
    *(f"/leaderboard/?q={name}" for name in SEARCHES),
    "/daily/",
    *(f"/admin/leaderboard/{name}/" for name in ("score", "case", "ruling")),
    "/admin/leaderboard/score/?o=-2",
    *(f"/admin/leaderboard/score/?q={name}" for name in SEARCHES),
    "/admin/players/player/",
)

# Player 1 is the visitor, and lends the others its defaults.
_PLAYERS = """
    CREATE TEMP TABLE copy AS SELECT p.*, n FROM players_player p, generate_series(2, {players}) n;
    UPDATE copy SET id = n, user_id = NULL, name = 'Player ' || n, name_key = 'player ' || n,
        look_key = n, search_key = 'player ' || n, browser_key = NULL;
    ALTER TABLE copy DROP n;
    INSERT INTO players_player SELECT * FROM copy;
    DROP TABLE copy;  -- now, or it vanishes under the VACUUM that follows
"""

# The copies have no user, which only writing a row would notice.
_RATINGS = """
    INSERT INTO ratings_rating (player_id, rules_id, mu, sigma, matches, played_at)
    SELECT id, 'arcade', CASE WHEN id = 1 THEN 900 ELSE 1000 + random() * 1000 END, 60, 40,
        now() - random() * interval '29 days'
    FROM players_player;

    INSERT INTO leaderboard_standing (board, player_id, value, reached_at, expires_at, guest,
        listed)
    SELECT 'rating:arcade', player_id, round(mu), played_at, played_at + interval '30 days', false,
        true
    FROM ratings_rating;

    INSERT INTO players_relation (player_id, other_id, kind)
    SELECT 1, n, 'follow' FROM generate_series(2, {followed} + 1) n;
"""

_SCORES = """
    INSERT INTO play_hand (id, slug, match_id, number, kind, leader, deck, salt, scores, ranked,
        shared, dealt_at, finished_at, outcome, winner, points, stand_in_moves, stood_in,
        seat_points, sitting_out)
    SELECT n, n, 1, n, 'solo', 0, '', '', '{{0,0}}', true, false, now(), now(), 'knock', 0,
        CASE WHEN n % {players} = 0 THEN 1 ELSE 2 + random() * 90 END, '{{}}', '{{}}', '{{}}',
        '{{}}'
    FROM generate_series(11, 10 * {players} + 10) n;

    INSERT INTO leaderboard_score (id, hand_id, player_id, rules, size, opponent, outcome, points,
        won_at, wins_match, hidden)
    SELECT id, id, id % {players} + 1, 'arcade', 2, 'house', 'knock', points,
        now() - random() * interval '1 minute', false, false
    FROM play_hand WHERE id > 10;

    INSERT INTO leaderboard_standing (board, player_id, value, reached_at, score_id, guest, listed)
    SELECT board, player_id, points, won_at, id, player_id % 2 = 0, true
    FROM unnest(ARRAY{boards}) board, (
        SELECT DISTINCT ON (player_id) * FROM leaderboard_score ORDER BY player_id, points DESC
    ) best;

    INSERT INTO leaderboard_case (player_id, score_id, name, waiting, flag, opened_at)
    SELECT player_id, id, '', true, '', won_at FROM leaderboard_score
    WHERE id < 60 OR id % 100 = 0;

    INSERT INTO leaderboard_ruling (made_at, moderator_number, moderator_name, act, player_number,
        player_name, detail, reason, values)
    SELECT opened_at, 1, 'Visitor', 'dismiss', player_id, '', '', '', '{{"name": "Player"}}'
    FROM leaderboard_case;

    UPDATE players_user SET is_staff = true, is_superuser = true;
"""


def board_keys() -> list[str]:
    today = datetime.now(UTC).date()
    monday = today - timedelta(days=today.weekday())
    periods = ("all", f"month:{today.replace(day=1)}", f"week:{monday}", f"today:{today}")
    hands = [f"hand:arcade:2:house:{period}" for period in periods]
    return [*hands, "matches:arcade:2:house:all", f"daily:{today}", "streak"]


def fill(site: Site, players: int, *, with_scores: bool) -> Stopwatch:
    """Everyone has played today, so every board holds every player."""
    visitor = Stopwatch(site)
    visitor.fetch("/accounts/signup/")
    passwords = dict.fromkeys(("password1", "password2"), "a benchmark's passphrase")
    visitor.fetch("/accounts/signup/", {"username": "Visitor", **passwords})
    visitor.fetch("/play/", {})
    script = _PLAYERS + _RATINGS + (_SCORES if with_scores else "")
    site.query(script.format(players=players, boards=board_keys(), followed=FOLLOWED))
    site.query("VACUUM ANALYZE")
    visitor.connection.close()  # it has been idle too long, and opens again when needed
    for page in (RATINGS, *SCORE_PAGES[:7]) if with_scores else (RATINGS,):
        if f"<td>{players:,}</td>" not in visitor.fetch(page):
            raise RuntimeError(f"{page} does not show the visitor in last place.")
    return visitor


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the boards with a million scores.")
    parser.add_argument("--ratings", action="store_true", help="time only the Ratings board")
    with_scores = not parser.parse_args().ratings
    pages = RATING_PAGES + (SCORE_PAGES if with_scores else ())
    with ExitStack() as sites:
        small, large = (
            fill(sites.enter_context(hosted_site())[0], players, with_scores=with_scores)
            for players in SIZES
        )
        return max(compare(small, large, pages, ROUNDS)) > MAX_RATIO


if __name__ == "__main__":
    sys.exit(main())
