"""Every list with ten times the usual data: `python -m benchmarks.lists`.

Both sites hold copies of the release's small site. The reader has every tenth copy's games as well.
"""

import argparse
import re
import sys
from contextlib import ExitStack

from benchmarks.timing import Stopwatch
from tests.harness.servers import CHECKOUT, Site, hosted_site

BACKUP = CHECKOUT / "tests" / "fixtures" / "2.0.0.zip"
READER = {"login": "Olive", "password": "a good long passphrase"}
ROUNDS, MAX_RATIO = 9, 2
PAGES = [
    "/",
    "/lobby/",
    "/friends/",
    "/history/",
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
    SELECT p.id, c.slug, t.slug, (SELECT min(day) FROM daily_challenge)
    FROM players_player p, tournaments_club c JOIN tournaments_tournament t ON t.club_id = c.id
    WHERE p.name = 'Olive' ORDER BY t.id LIMIT 1
"""


def fill(site: Site, copies: int) -> Stopwatch:
    site.stop()
    site.run("restore", "--overwrite", BACKUP).check_returncode()
    site.run("housekeep").check_returncode()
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
    return reader


def main() -> int:
    parser = argparse.ArgumentParser(description="Times every list on a site and one ten times it.")
    parser.add_argument("--copies", type=int, default=300, help="in the smaller site")
    copies = parser.parse_args().copies
    with ExitStack() as stack:
        sites = [stack.enter_context(hosted_site())[0] for _ in range(2)]
        readers = [fill(site, copies * times) for site, times in zip(sites, (1, 10), strict=True)]
        readers[0].connection.close()  # it has been idle too long, and opens again when needed
        [names] = sites[0].query(_NAMES)
        found = dict(zip(("player", "club", "event", "day"), names, strict=True))
        for _ in range(ROUNDS):
            for page in PAGES:
                for reader in readers:
                    reader.fetch(page.format(**found), label=page)
    small, large = (reader.medians() for reader in readers)
    for page in PAGES:
        ratio = large[page] / small[page]
        print(f"{page:36}{small[page]:7.1f} ms {large[page]:7.1f} ms  ratio {ratio:.2f}")
    return any(large[page] > MAX_RATIO * small[page] for page in PAGES)


if __name__ == "__main__":
    sys.exit(main())
