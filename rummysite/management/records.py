"""What the commands that read hand records share."""

import json
import sys
from collections.abc import Callable
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.rules.errors import Malformed, RulesError
from games.rules.records import Record, read_records


class RecordCommand(BaseCommand):
    requires_system_checks: Any = []

    def answer_each(self, path: str, answer: Callable[[Record], dict[str, object]]) -> None:
        """Prints a line of JSON for each record. The exit status is 1 if any was invalid."""
        source = sys.stdin.fileno() if path == "-" else path
        try:
            file = open(source, encoding="utf-8-sig", errors="replace")  # noqa: SIM115, PTH123
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
        faults = 0
        with file:
            for number, record in read_records(file):
                try:
                    if isinstance(record, Malformed):
                        raise record
                    line = answer(record)
                except RulesError as error:
                    faults += 1
                    line = {"outcome": "invalid", "reason": f"Line {number}: {error}"}
                self.stdout.write(json.dumps(line))
                self.stdout.flush()
        if faults:
            sys.exit(1)
