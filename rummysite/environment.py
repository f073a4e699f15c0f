"""Reading settings from the environment, with one clear line for each that is malformed."""

import getpass
import os
import re
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import environ
import limits
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

T = TypeVar("T")

# The wheel carries templates/ and static/ inside the package, and a checkout has them beside it.
_PACKAGE = Path(__file__).resolve().parent
BASE_DIR = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

# `serve` sets these two for the processes that it starts.
EXPOSED, POOL_SIZE = "RUMMY_SERVE_EXPOSED", "RUMMY_SERVE_POOL_SIZE"
SECRET_FILES = {"SECRET_KEY": "secret-key", "DAILY_SECRET": "daily-secret"}


def read(name: str, parse: Callable[[str], T], expected: str, default: Any) -> T:
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except (ValueError, KeyError, ImproperlyConfigured, ProgrammingError):
        # The value is not repeated, as it may hold a password.
        raise ImproperlyConfigured(f"{name} is malformed: it should be {expected}.") from None


def flag(name: str, *, default: bool = False) -> bool:
    answers = dict.fromkeys(("1", "true", "yes", "on"), True)
    answers |= dict.fromkeys(("0", "false", "no", "off"), False)
    return read(name, lambda text: answers[text.lower()], "true or false", default)


def _url(text: str, *schemes: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in schemes or parts.port == 0:  # reading the port checks it
        raise ValueError
    return text


def database_url(text: str) -> dict[str, Any]:
    """Read by PostgreSQL's own library, so that any URL that suits psql suits the site."""
    options = conninfo_to_dict(text)
    if not re.fullmatch(r"[0-9,]*", str(options.get("port", ""))):
        raise ValueError
    parts = {part.upper(): options.pop(part, "") for part in ("user", "password", "host", "port")}
    if service := os.environ.get("PGSERVICE"):
        options.setdefault("service", service)
    name = options.pop("dbname", "")
    if not name and "service" not in options:  # libpq's defaults, which Django wants spelt out
        user = parts["USER"] or os.environ.get("PGUSER")
        name = os.environ.get("PGDATABASE") or user or getpass.getuser()
    return {"NAME": name, **parts, "OPTIONS": options}


def redis_url(text: str) -> str:
    return _url(text, "redis", "rediss", "unix")


def email_url(text: str) -> dict[str, Any]:
    return dict(environ.Env.email_url_config(_url(text, "smtp", "smtp+tls", "smtp+ssl")))


def host_names(text: str) -> list[str]:
    if "/" in text:
        raise ValueError
    return text.lower().replace(",", " ").split()


def networks(text: str) -> list[str]:
    """An IPv4 network is listed again as a socket that listens on `::` reports it."""
    given = [ip_network(word) for word in text.replace(",", " ").split()]
    mapped = (f"::ffff:{n.network_address}/{96 + n.prefixlen}" for n in given if n.version == 4)
    return [*map(str, given), *mapped]


def rates(defaults: dict[str, str], text: str) -> dict[str, str]:
    pairs = (pair.split("=") for pair in text.lower().split(","))
    given = {name.strip(): rate.strip() for name, rate in pairs}
    for name, rate in given.items():
        if name not in defaults or not limits.parse(rate).amount:
            raise ValueError
    return defaults | given


def data_folder() -> Path:
    # Under root, PostgreSQL runs as another user, who cannot enter root's home.
    default = "/var/lib/rummy" if os.geteuid() == 0 else platformdirs.user_data_dir("rummy")
    return Path(os.environ.get("RUMMY_DATA_DIR") or default).expanduser().resolve()


def secret(setting: str, folder: Path) -> str:
    """From the environment, or else the data folder, where `preparation` makes it."""
    path = folder / SECRET_FILES[setting]
    return os.environ.get(f"RUMMY_{setting}") or (path.read_text().strip() if path.exists() else "")


def write_secret(path: Path, value: str) -> None:
    draft = path.with_name(f"{path.name}.new")
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        print(value, file=file, flush=True)
        os.fsync(file.fileno())
    draft.replace(path)
