"""What a backup says about itself. Every later release must go on reading this format."""

import json
from dataclasses import asdict, dataclass
from typing import LiteralString, Self
from zipfile import ZipFile

from django.core.management import CommandError
from psycopg.sql import SQL, Composed, Identifier

FORMAT = 1
NAME = "manifest.json"


def rows_of(table: str) -> str:
    """The member that holds a table's rows, in the text format of PostgreSQL's COPY."""
    return f"tables/{table}.copy"


def copy_statement(table: str, columns: list[str], direction: LiteralString) -> Composed:
    names = SQL(", ").join(map(Identifier, columns))
    return SQL("COPY {} ({}) {}").format(Identifier(table), names, SQL(direction))


@dataclass(frozen=True)
class Manifest:
    made_at: str
    migrations: list[tuple[str, str]]
    columns: dict[str, list[str]]  # by table
    # Sessions and the moderation log name players by id, so a deleted one's must stay used.
    last_ids: dict[str, int]  # by table
    secrets: dict[str, str]  # by setting

    def write(self, archive: ZipFile) -> None:
        archive.writestr(NAME, json.dumps({"format": FORMAT, **asdict(self)}, indent=1))

    @classmethod
    def read(cls, archive: ZipFile) -> Self:
        fields = dict(json.loads(archive.read(NAME)))
        if fields.pop("format") != FORMAT:
            raise CommandError("A later release of Rummy made this backup. Upgrade first.")
        fields["migrations"] = [(app, name) for app, name in fields["migrations"]]
        return cls(**fields)
