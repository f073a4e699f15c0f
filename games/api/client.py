"""Playing a program on a site, through the API. It needs no database."""

import json
import secrets
import time
from dataclasses import dataclass
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from games.bots.programs import Program
from games.rules.rulesets import RULESETS

TRIES = 6
TIMEOUT, FIRST_PAUSE, LONGEST_PAUSE = 30, 0.25, 3  # seconds


def random_cut() -> str:
    return secrets.token_hex(16)


class ApiError(Exception):
    def __init__(self, detail: str, code: str = "") -> None:
        super().__init__(detail)
        self.code = code


def _refusal(error: HTTPError) -> ApiError:
    if "json" not in error.headers.get_content_type():
        return ApiError(f"{error.url} answered {error.code}, and is no Rummy API.")
    problem = json.load(error)
    return ApiError(problem.get("detail", error.reason), problem.get("code", ""))


@dataclass(frozen=True)
class Client:
    site: str
    token: str

    def ask(self, path: str, body: dict[str, Any] | None = None) -> Any:
        """With a body it is a POST. It is sent again if the site is busy or away, which is safe."""
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.site}/api/v1{path}", data, {"Content-Type": "application/json"})
        # A redirect must not carry the token to another host.
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        for tried in range(TRIES):
            pause = FIRST_PAUSE * 2**tried
            try:
                with urlopen(request, timeout=TIMEOUT) as answer:
                    return json.loads(answer.read() or "null")
            except HTTPError as error:
                if error.code not in (429, 502, 503, 504):
                    raise _refusal(error) from None
                cause, pause = error.reason, float(error.headers.get("Retry-After", pause))
            except OSError as error:
                cause = str(error)
            except ValueError:
                raise ApiError(f"{self.site} is no Rummy site.") from None
            time.sleep(pause)
        raise ApiError(f"{self.site} does not answer: {cause}.")

    def _act(self, table: dict[str, Any], **more: str) -> Any:
        path = f"/tables/{table['id']}"
        try:
            return self.ask(f"{path}/{table['asks']}", {"version": table["version"], **more})
        except ApiError as error:
            if error.code != "moved_on":
                raise
            return self.ask(path)

    def play_match(self, table: dict[str, Any], program: Program) -> dict[str, Any]:
        """Gives the table as the match ended. Raises Forfeit and ApiError."""
        pause = FIRST_PAUSE
        with program.running() as process:
            while table["asks"] != "nothing":
                if table["asks"] == "wait":
                    time.sleep(pause)
                    table = self.ask(f"/tables/{table['id']}")
                    pause = min(1.5 * pause, LONGEST_PAUSE)
                    continue
                pause = FIRST_PAUSE
                if table["asks"] == "move":
                    move = process.answer(table["view"], RULESETS[table["rules"]])
                    table = self._act(table, move=str(move))
                else:
                    table = self._act(table, cut=random_cut())
        return table
