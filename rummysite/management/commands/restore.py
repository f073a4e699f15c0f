from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from rummysite.backups.restoring import overridden_secrets, restore


class Command(BaseCommand):
    help = "Loads a backup from this or an earlier release. Stop the site first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", action="store_true", help="replace every table in the database"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        try:
            manifest = restore(file, overwrite=overwrite)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from None
        self.stdout.write(f"Restored the site as it stood at {manifest.made_at}.")
        for variable, path in overridden_secrets(manifest):
            self.stderr.write(f"{variable} is not the backup's. Unset it, or set it from {path}.")
