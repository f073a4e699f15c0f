"""Loading a backup: all of it, or none."""

import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from tqdm import tqdm

from games.play.locks import advisory_lock
from rummysite.backups.manifest import Manifest, copy_statement, rows_of
from rummysite.environment import SECRET_FILES, write_secret

# A site that has been started, but never played on, has rows in these alone.
SELF_FILLING = {
    "auth_group",
    "auth_group_permissions",
    "auth_permission",
    "daily_archive",
    "daily_challenge",  # its name in 2.0.0
    "daily_dailydeal",
    "django_content_type",
    "django_migrations",
    "play_slowness",
    "procrastinate_events",
    "procrastinate_jobs",
    "procrastinate_periodic_defers",
    "procrastinate_workers",
    "rummysite_heartbeat",
    "study_puzzle",
    "study_puzzleoftheday",
    "tournaments_deal",
    "tournaments_tournament",  # the weekly one: any other has an organiser among the players
}
_QUEUE_TYPES = """
    SELECT oid::regtype::text FROM pg_type
    WHERE typnamespace = current_schema()::regnamespace AND starts_with(typname, 'procrastinate_')
"""
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, TypeError, ValueError)
_OWN_FUNCTIONS = """
    SELECT oid::regprocedure::text FROM pg_proc
    WHERE pronamespace = current_schema()::regnamespace AND proowner = current_user::regrole
    AND (prorettype = 'trigger'::regtype OR starts_with(proname, 'procrastinate_'))
    AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
"""


def restore(path: Path, *, overwrite: bool) -> Manifest:
    manifest = _inspect(path)
    with advisory_lock("migrate", wait=True), ZipFile(path) as archive:
        try:
            with transaction.atomic():
                _clear(overwrite)
                _build_tables(manifest)
                _load(archive, manifest)
        except (DataError, IntegrityError):
            raise CommandError(f"{path} is damaged: its rows do not fit its tables.") from None
        _keep_secrets(manifest)
        # Outside the transaction, which some migrations forbid. `serve` would take these up too.
        call_command("migrate", interactive=False, verbosity=0)
    return manifest


def overridden_secrets(manifest: Manifest) -> Iterator[tuple[str, Path]]:
    """The variables that would hide a restored secret, each with the file that holds it."""
    for setting, file in SECRET_FILES.items():
        if os.environ.get(f"RUMMY_{setting}", "") not in ("", manifest.secrets[setting]):
            yield f"RUMMY_{setting}", settings.DATA_DIR / file


def _inspect(path: Path) -> Manifest:
    try:
        with ZipFile(path) as archive:
            manifest = Manifest.read(archive)
            missing = set(map(rows_of, manifest.columns)) - set(archive.namelist())
            if missing or archive.testzip() or SECRET_FILES.keys() - manifest.secrets.keys():
                raise BadZipFile
    except _DAMAGE:
        raise CommandError(f"{path} is damaged, or is not a Rummy backup.") from None
    if set(manifest.migrations) - set(MigrationLoader(None).graph.nodes):
        raise CommandError("A later release of Rummy made this backup. Upgrade first.")
    return manifest


def _quoted(tables: list[str]) -> str:
    return ", ".join(map(connection.ops.quote_name, tables))


def _clear(overwrite: bool) -> None:
    """Drops what is there. Migrations cannot undo it, as it may be a later release's."""
    tables = connection.introspection.table_names()
    if not tables:
        return
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK {_quoted(tables)}")  # nobody may arrive between the look and the drop
        ours = connection.introspection.django_table_names()
        for table in [] if overwrite else sorted(set(tables) - SELF_FILLING):
            cursor.execute(f"SELECT FROM {_quoted([table])} LIMIT 1")
            if cursor.rowcount or table not in ours:
                raise CommandError(
                    f"This database already holds data ({table}), so nothing was restored. "
                    "To replace everything in it, add --overwrite."
                )
        cursor.execute(f"DROP TABLE {_quoted(tables)} CASCADE")
        cursor.execute(_OWN_FUNCTIONS)
        for (function,) in cursor.fetchall():
            cursor.execute(f"DROP FUNCTION {function}")
        cursor.execute(_QUEUE_TYPES)
        for (kind,) in cursor.fetchall():
            cursor.execute(f"DROP TYPE {kind} CASCADE")


def _build_tables(manifest: Manifest) -> None:
    """As they were at the backup: by its migrations, and none of the later ones."""
    executor = MigrationExecutor(connection)
    every = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in every if (step[0].app_label, step[0].name) in manifest.migrations]
    executor.migrate(manifest.migrations, plan)


def _load(archive: ZipFile, manifest: Manifest) -> None:
    with connection.cursor() as cursor:
        cursor.execute("SET CONSTRAINTS ALL DEFERRED")  # the migrations made some immediate
        cursor.execute(f"TRUNCATE {_quoted(list(manifest.columns))}")  # of rows that migrations add
        for table, columns in tqdm(manifest.columns.items(), unit="table", disable=None):
            with (
                archive.open(rows_of(table)) as member,
                connection.wrap_database_errors,
                cursor.copy(copy_statement(table, columns, "FROM STDIN")) as rows,
            ):
                while block := member.read(1 << 20):
                    rows.write(block)
        for table, last in manifest.last_ids.items():
            for sequence in connection.introspection.get_sequences(cursor, table):
                cursor.execute("SELECT setval(%s, %s)", [_quoted([sequence["name"]]), last])
        cursor.execute(f"ANALYZE {_quoted(list(manifest.columns))}")
    connection.check_constraints()


def _keep_secrets(manifest: Manifest) -> None:
    for setting, file in SECRET_FILES.items():
        path, secret = settings.DATA_DIR / file, manifest.secrets[setting]
        if path.exists() and (old := path.read_text().strip()) != secret:
            write_secret(path.with_suffix(".replaced"), old)  # another database may rely on it
        write_secret(path, secret)
