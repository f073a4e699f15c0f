"""Every list with ten times the usual data: `python -m benchmarks.lists`.

Both sites hold copies of the release's small site. The reader has every tenth copy's games as well.
"""

import argparse
import re
import sys
from contextlib import ExitStack

from benchmarks.timing import Stopwatch, compare
from tests.harness.servers import CHECKOUT, Site, hosted_site, wait_until

BACKUP = CHECKOUT / "tests" / "fixtures" / "2.0.0.zip"
READER = {"login": "Olive", "password": "a good long passphrase"}
ROUNDS, MAX_RATIO, GROWTH = 9, 2, 10
PAGES = [
    "/",
    "/lobby/",
    "/friends/",
    "/history/",
    "/statistics/",
    "/players/{player}/",
    "/daily/history/",
    "/daily/{day}/",
    "/puzzles/themes/",
    "/leaderboard/",
    "/leaderboard/?board=matches",
    "/leaderboard/?board=rating",
    "/leaderboard/?board=bots",
    "/clubs/",
    "/clubs/{club}/",
    "/clubs/{club}/members/",
    "/clubs/{club}/scores/",
    "/tournaments/",
    "/tournaments/{event}/",
    "/tournaments/{event}/rounds/1/",
    "/api/v1/boards/hand",
    "/api/v1/players/{player}",
    "/api/v1/daily",
    "/api/v1/hands",
    "/api/v1/hands?player={player}",
    "/api/v1/me/matches",
    "/api/v1/me/hands",
    "/admin/activity/",
    "/admin/players/player/",
    "/admin/leaderboard/case/",
    "/admin/leaderboard/ruling/",
]
_NAMES = """
    SELECT p.id, c.slug, t.slug, (SELECT min(day) FROM daily_dailydeal)
    FROM players_player p, clubs_club c JOIN tournaments_tournament t ON t.club_id = c.id
    WHERE p.name = 'Olive' ORDER BY t.id LIMIT 1
"""
# Or `housekeep` would be finding Par for every day since the backup.
_DAILIES = """
    INSERT INTO daily_dailydeal (day, deck, par, par_moves)
    SELECT each, deck, par, par_moves
    FROM daily_archive, generate_series(first_day, current_date + 2, '1 day') each,
        (SELECT * FROM daily_dailydeal WHERE par IS NOT NULL LIMIT 1) model
    ON CONFLICT DO NOTHING
"""


def fill(site: Site, copies: int) -> Stopwatch:
    site.stop()
    site.run("restore", "--overwrite", BACKUP).check_returncode()
    site.query(_DAILIES)
    copied = site.run("shell", "-v0", "-c", f"import benchmarks.copies as c; c.make({copies})")
    print(copied.stdout + copied.stderr, end="")
    copied.check_returncode()
    site.query("VACUUM ANALYZE")
    site.start()
    reader = Stopwatch(site)
    reader.fetch("/accounts/login/")
    reader.fetch("/accounts/login/", dict(READER))
    page = reader.fetch("/accounts/tokens/", {"name": "Lists", "scopes": "read"})
    [reader.token] = re.findall(r'id="token".*?>(.*?)<', page)
    reader.fetch("/statistics/")  # The first visit has the reader's past hands counted.
    wait_until(lambda: not site.query("SELECT FROM study_playerstatistics WHERE counting"))
    reader.connection.close()
    return reader


def main() -> int:
    parser = argparse.ArgumentParser(description="Times every list on a site and one ten times it.")
    parser.add_argument("--copies", type=int, default=300, help="in the smaller site")
    copies = parser.parse_args().copies
    with ExitStack() as stack:
        sites = [stack.enter_context(hosted_site())[0] for _ in range(2)]
        small, large = fill(sites[0], copies), fill(sites[1], GROWTH * copies)
        [names] = sites[0].query(_NAMES)
        found = dict(zip(("player", "club", "event", "day"), names, strict=True))
        ratios = compare(small, large, [page.format(**found) for page in PAGES], ROUNDS)
    return max(ratios) > MAX_RATIO


if __name__ == "__main__":
    sys.exit(main())
