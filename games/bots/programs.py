"""An outside program as a player: it reads a seat's view on a line, and answers on one."""

import json
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from subprocess import PIPE, Popen
from threading import Timer
from typing import Any

from games.rules.errors import Malformed, quoted
from games.rules.moves import Move
from games.rules.seat_view import SeatView
from games.rules.variant import Variant
from games.rules.view_json import view_as_json

MAX_ANSWER_BYTES = 65_536


class Forfeit(Exception):
    """Its text names the cause."""


@dataclass(frozen=True)
class Program:
    command: tuple[str, ...]
    seconds: float  # for each answer

    @contextmanager
    def running(self) -> Iterator["Process"]:
        # In a session of its own, so that whatever it starts is stopped with it.
        process = Popen(self.command, stdin=PIPE, stdout=PIPE, start_new_session=True)
        with suppress(BrokenPipeError), process:
            try:
                yield Process(process, self.seconds)
            finally:
                _stop(process)


@dataclass(frozen=True)
class Process:
    process: Popen[bytes]
    seconds: float

    def __call__(self, view: SeatView) -> Move:
        return self.answer(view_as_json(view), view.rules)

    def answer(self, view: dict[str, Any], rules: Variant) -> Move:
        process = self.process
        assert process.stdin and process.stdout
        watchdog = Timer(self.seconds, _stop, [process])
        watchdog.start()
        try:
            with suppress(BrokenPipeError):
                process.stdin.write(json.dumps(view).encode() + b"\n")
                process.stdin.flush()
            while (line := process.stdout.readline(MAX_ANSWER_BYTES)).isspace():
                pass
            if line:
                return _move_in(line, rules)
            if process.wait() == -signal.SIGKILL:
                raise Forfeit(f"it was too slow, and gave no answer in {self.seconds:g} seconds.")
            raise Forfeit(f"it exited with status {process.returncode}, and gave no answer.")
        finally:
            watchdog.cancel()


def _stop(process: Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


def _move_in(line: bytes, rules: Variant) -> Move:
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    if not isinstance(answer, dict) or not isinstance(answer.get("move"), str):
        said = quoted(line.decode(errors="replace").strip())
        raise Forfeit(f'its answer {said} is not JSON of the form {{"move": "draw stock"}}.')
    try:
        return rules.parse_move(answer["move"])
    except Malformed as error:
        raise Forfeit(f"its answer is no move. {error}") from None
