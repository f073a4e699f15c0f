"""Writing a backup."""

import os
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.utils import timezone
from tqdm import tqdm

from rummysite.backups.manifest import Manifest, copy_statement, rows_of
from rummysite.database.snapshots import snapshot
from rummysite.environment import SECRET_FILES


def save(path: Path) -> None:
    """An earlier backup at `path` stays until the new one is whole. Only its owner may read it."""
    if path.exists() and not path.is_file():
        raise CommandError(f"{path} is not an ordinary file. Name the file to write.")
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as draft:
        try:
            _write(draft)
            draft.flush()
            os.fsync(draft.fileno())
            Path(draft.name).replace(path)
        finally:
            Path(draft.name).unlink(missing_ok=True)


def _write(file: IO[bytes]) -> None:
    with snapshot(), ZipFile(file, "w", ZIP_DEFLATED) as archive, connection.cursor() as cursor:
        manifest = _describe()
        manifest.write(archive)
        for table, columns in tqdm(manifest.columns.items(), unit="table", disable=None):
            with (
                archive.open(rows_of(table), "w", force_zip64=True) as member,
                connection.wrap_database_errors,
                cursor.copy(copy_statement(table, columns, "TO STDOUT")) as rows,
            ):
                member.writelines(rows)


def _describe() -> Manifest:
    loader = MigrationLoader(connection)
    # The job queue is left out: a restore makes it anew, and the sweep finds its work in the rest.
    applied = sorted(each for each in loader.applied_migrations if each[0] != "procrastinate")
    if not applied:
        raise CommandError("This database holds no site. Check DATABASE_URL and RUMMY_DATA_DIR.")
    if set(applied) - set(loader.graph.nodes):
        raise CommandError("A later release of Rummy has migrated this database. Use that one.")
    # The models as the database has them: just after an upgrade, the code's are newer.
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    stored = {model._meta.db_table: model for model in models if not model._meta.proxy}
    return Manifest(
        made_at=timezone.now().isoformat(timespec="seconds"),
        migrations=applied,
        columns={table: _columns(model) for table, model in stored.items()},
        last_ids={table: last for table in stored if (last := _last_id(table))},
        secrets={name: getattr(settings, name) for name in SECRET_FILES},
    )


def _columns(model: type[Model]) -> list[str]:
    return [f.column for f in model._meta.local_concrete_fields if f.column and not f.generated]


def _last_id(table: str) -> int | None:
    with connection.cursor() as cursor:
        for sequence in connection.introspection.get_sequences(cursor, table):
            cursor.execute(f"SELECT last_value FROM {connection.ops.quote_name(sequence['name'])}")
            return int(cursor.fetchone()[0])
    return None
