"""One visitor on one connection, with a stopwatch. It adds less to a time than aiohttp would."""

import gzip
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from itertools import product
from urllib.parse import urlencode

from tests.harness.servers import Site


class Stopwatch:
    def __init__(self, site: Site) -> None:
        self.connection = HTTPConnection("127.0.0.1", site.port)
        self.cookies = SimpleCookie()
        self.times: dict[str, list[float]] = defaultdict(list)  # milliseconds, by label
        self.sizes: dict[str, list[int]] = defaultdict(list)  # bytes as sent
        self.location = self.token = ""

    def fetch(
        self, path: str, form: dict[str, object] | None = None, label: str = "", swap: bool = False
    ) -> str:
        headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": "; ".join(f"{name}={each.value}" for name, each in self.cookies.items()),
        } | ({"HX-Request": "true"} if swap else {})
        if self.token and path.startswith("/api/"):
            headers["Authorization"] = f"Bearer {self.token}"
        body = None
        if form is not None:
            body = urlencode(form | {"csrfmiddlewaretoken": self.cookies["csrftoken"].value})
        began = time.perf_counter()
        self.connection.request("POST" if body else "GET", path, body and body.encode(), headers)
        answer = self.connection.getresponse()
        content = answer.read()
        self.times[label].append(1000 * (time.perf_counter() - began))
        self.sizes[label].append(len(content))
        if answer.status >= 400:
            raise RuntimeError(f"{path} gave {answer.status}.")
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        self.location = answer.headers.get("Location", "")
        zipped = answer.headers.get("Content-Encoding") == "gzip"
        return (gzip.decompress(content) if zipped else content).decode(errors="replace")

    def medians(self) -> dict[str, float]:
        """Of each label, since this was last asked."""
        times, self.times = self.times, defaultdict(list)
        return {label: statistics.median(each) for label, each in times.items() if label}


def compare(small: Stopwatch, large: Stopwatch, pages: Sequence[str], rounds: int) -> list[float]:
    """Prints each page's median time on both sites, and gives the ratios."""
    for visitor in (small, large):
        visitor.connection.close()  # it has been idle too long, and opens again when needed
    for _, page, visitor in product(range(rounds), pages, (small, large)):
        visitor.fetch(page, label=page)
    few, many = small.medians(), large.medians()
    for page in pages:
        print(f"{page:50}{few[page]:7.1f} ms {many[page]:7.1f} ms  {many[page] / few[page]:.2f}")
    return [many[page] / few[page] for page in pages]
