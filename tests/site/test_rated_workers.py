"""The queue and ratings on two real workers."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import psycopg
import pytest

from tests.harness.servers import hosted_site, wait_until

PASSWORD = "a good long passphrase"


@pytest.fixture(scope="module")
def site():
    with hosted_site(workers=2) as (site, _, _):
        yield site


class Person:
    def __init__(self, site, number):
        self.url, self.cookies = site.url, {"csrftoken": f"{number:032}"}

    async def ask(self, path, *, follow=True, tries=8, **form):
        """Gives the address that it led to, and the page."""
        jar, token = aiohttp.CookieJar(unsafe=True), self.cookies["csrftoken"]
        async with aiohttp.ClientSession(self.url, cookie_jar=jar, cookies=self.cookies) as session:
            method, headers = "POST" if form else "GET", {"X-CSRFToken": token}
            sent = {"data": form or None, "headers": headers, "allow_redirects": follow}
            async with session.request(method, path, **sent) as answer:
                if answer.status == 503 and tries:  # the busy page, on a slow machine
                    await asyncio.sleep(int(answer.headers["Retry-After"]))
                    return await self.ask(path, follow=follow, tries=tries - 1, **form)
                assert answer.status == (200 if follow else 302)
                page = await answer.text()
            self.cookies |= {cookie.key: cookie.value for cookie in jar}
            return answer.url.path, page

    async def find_table(self, rules):
        path, _ = await self.ask("/seek/", rules=rules)
        while path == "/seek/":
            await asyncio.sleep(1)
            path, _ = await self.ask(path)
        return path

    async def take_a_turn(self, table):
        """Says whether it was this one's."""
        _, page = await self.ask(table)
        if 'data-phase="draw"' not in page:
            return False
        _, page = await self.ask(f"{table}move/", move="draw stock", version=version_of(page))
        card = re.search(r'name="card" value="(\w\w)"', page)[1]
        await self.ask(f"{table}move/", move=f"discard {card}", version=version_of(page))
        return True


def version_of(page):
    return re.search(r'data-version="(\d+)"', page)[1]


def test_two_hundred_seeking_at_once_make_a_hundred_matches_with_nobody_twice(site):
    async def crowd():
        people = (Person(site, number) for number in range(200))
        await asyncio.gather(*(each.ask("/seek/", follow=False, rules="gin") for each in people))

    asyncio.run(crowd())
    wait_until(lambda: not site.query("SELECT 1 FROM ratings_seek WHERE table_id IS NULL"))
    counts = site.query(
        "SELECT count(DISTINCT match_id), count(*), count(DISTINCT player_id)"
        " FROM play_participant JOIN play_match m ON m.id = match_id WHERE rules_id = 'gin'"
    )
    assert counts == [(100, 200, 200)]


def test_a_kill_during_the_rating_update_leaves_the_match_open_and_it_is_then_rated_once(site):
    people = [Person(site, number) for number in (1000, 1001)]

    async def begin():
        for person, name in zip(people, ("Ada", "Bea"), strict=True):
            form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
            await person.ask("/accounts/signup/", **form)
        table, _ = await asyncio.gather(*(person.find_table("arcade") for person in people))
        turns = 0
        for person in people * 2:
            turns += turns < 2 and await person.take_a_turn(table)
        return table

    table = asyncio.run(begin())

    def resign():
        return asyncio.run(people[0].ask(f"{table}resign/", match=""))

    state = "SELECT ending, (SELECT count(*) FROM ratings_ratingchange) FROM play_match"
    state += " WHERE rules_id = 'arcade'"
    stuck = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'relation' AND query ^@ 'INSERT'"
    with psycopg.connect(site.environment["DATABASE_URL"]) as holder, ThreadPoolExecutor() as pool:
        holder.execute("LOCK ratings_ratingchange IN SHARE MODE")  # the first rating is then saved
        pool.submit(resign)
        wait_until(lambda: site.query(stuck))
        for process in site.family():
            process.kill()
        site.process.wait()
    wait_until(lambda: not site.listens())  # A dying worker would pass for the new site.
    assert site.query(state) == [("", 0)]
    assert site.query("SELECT * FROM ratings_rating") == []
    site.start()
    assert 'id="rating-change"' in resign()[1]
    assert site.query(state) == [("resigned", 2)]
    assert site.run("verify").returncode == 0
