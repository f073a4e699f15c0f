"""Real servers on loopback, each in a folder of its own."""

import atexit
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, Self
from urllib.parse import quote

import psutil
import psycopg
from filelock import FileLock

from rummysite.database.private import NAME, PrivateDatabase

CHECKOUT = Path(__file__).resolve().parents[2]
PATIENCE = 120  # seconds; only a failure waits that long
# Simulated players all come from one address, and some play faster than anyone could.
CROWD_LIMITS = "guests=100000/hour,sockets=100000/minute,moves=100000/minute"
_SETTINGS = ("RUMMY_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
# A new site would spend its first minutes finding Par for a month of past deals.
_PREPARE = """
from django.core.management import call_command
from django.utils import timezone
from rummysite import assets
call_command("migrate")
Archive.objects.create(pk=1, first_day=timezone.now())
call_command("housekeep")
assets.collect()
"""


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="rummy-") as name:
        Path(name).chmod(0o711)  # under root, PostgreSQL and nginx run as other users
        yield Path(name)


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], object]) -> None:
    give_up = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError(f"Waited {PATIENCE} s in vain.")
        time.sleep(0.05)


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@contextmanager
def frozen(processes: list[psutil.Process]) -> Iterator[None]:
    """They stop answering, but close nothing."""
    try:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


class Server:
    """A program that listens on a port. As a context manager, it starts and stops."""

    process: subprocess.Popen[bytes]

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.port = folder, free_port()
        self.log = folder / f"{self.port}.log"
        self.command: list[str] = []
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(_SETTINGS)}

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, env=self.environment, stdout=log, stderr=log
            )
        wait_until(self._has_started)

    def _has_started(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"{self.command} ended: {self.log.read_text()}")
        return self.listens()

    def listens(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(PATIENCE)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def family(self) -> list[psutil.Process]:
        return _family(self.process.pid)

    def megabytes(self) -> float:
        return sum(process.memory_info().rss for process in self.family()) / 1e6

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:2]) for process in self.family())

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class Site(Server):
    """`rummy serve`, with its data in `folder` and `settings` in its environment."""

    def __init__(
        self,
        folder: Path,
        *options: str,
        program: Sequence[str] = (sys.executable, str(CHECKOUT / "manage.py")),
        **settings: str,
    ) -> None:
        super().__init__(folder)
        self.program, self.url = program, f"http://127.0.0.1:{self.port}"
        self.command = [*program, "serve", "--port", str(self.port), *options]
        self.environment |= {"RUMMY_DATA_DIR": str(folder), **settings}

    def run(self, *arguments: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
        """Another of the site's commands, under the same settings."""
        return subprocess.run(
            [*self.program, *arguments],
            cwd=self.folder,
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
        )

    def complaints(self) -> str:
        lines = self.log.read_text().splitlines(keepends=True)
        return "".join(line for line in lines if not line.startswith("Rummy is at "))

    def query(self, sql: str) -> list[tuple[Any, ...]]:
        url = self.environment.get("DATABASE_URL") or Postgres(self.folder).url(NAME)
        with psycopg.connect(url, autocommit=True) as database:
            cursor = database.execute(sql)
            return cursor.fetchall() if cursor.description else []


class Redis(Server):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--save", ""]


class Postgres(PrivateDatabase):
    """Stands for a hosted PostgreSQL: the site neither starts it nor is its superuser."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        super().__init__(folder)

    def new_database(self, name: str) -> str:
        """Makes a user and a database of that name, and gives its DATABASE_URL."""
        with psycopg.connect(self.url(NAME), autocommit=True) as server:
            server.execute(f"CREATE USER {name}")
            server.execute(f"CREATE DATABASE {name} OWNER {name}")
        return self.url(name)

    def family(self) -> list[psutil.Process]:
        return _family(int((self.cluster / "postmaster.pid").read_text().split()[0]))

    def kill(self) -> None:
        self.family()[0].kill()

    def url(self, name: str) -> str:
        return f"postgres://{name}@{quote(str(self.socket_folder), safe='')}/{name}"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


@cache
def _model_site() -> Path:
    """A new site and its database, which are slow to prepare. Test processes share one."""
    if not (home := os.environ.get("RUMMY_TEST_FOLDER")):
        atexit.register(shutil.rmtree, home := mkdtemp(prefix="rummy-"))
    model, draft = Path(home, "model"), Path(home, f"draft-{os.getpid()}")
    with FileLock(Path(home, "model.lock")):
        if not model.exists():
            with Postgres(draft / "postgres") as postgres:
                site = Site(draft / "site", DATABASE_URL=postgres.new_database("site"))
                site.run("shell", "-c", _PREPARE).check_returncode()
            draft.rename(model)
    return model


@contextmanager
def prepared_site(*options: str, **settings: str) -> Iterator[tuple[Site, Postgres]]:
    """A site that has yet to start, with nothing left to prepare."""
    with scratch_folder() as folder:
        # Unlike shutil, it keeps the cluster's owner.
        subprocess.run(["cp", "-a", *_model_site().iterdir(), folder], check=True)
        with Postgres(folder / "postgres") as postgres:
            settings["DATABASE_URL"] = postgres.url("site")
            yield Site(folder / "site", *options, **settings), postgres


@contextmanager
def hosted_site(
    workers: int = 1, *, redis: bool = False, **extra: str
) -> Iterator[tuple[Site, Postgres, Redis]]:
    """A running site. Redis runs if it is asked for or needed."""
    with scratch_folder() as folder, ExitStack() as running:
        bus, settings = Redis(folder), {"RUMMY_LIMITS": CROWD_LIMITS, **extra}
        if redis or workers > 1:
            settings["REDIS_URL"] = running.enter_context(bus).url
        site, postgres = running.enter_context(prepared_site(f"--workers={workers}", **settings))
        with site:
            yield site, postgres, bus
