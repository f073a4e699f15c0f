from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from rummysite.models import Announcement

LONGEST, MOST_MINUTES = 200, 60 * 24 * 90


class Command(BaseCommand):
    help = "Shows a notice on every page and table, in place of any other. With no text, clears it."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("text", nargs="*")
        parser.add_argument("--minutes", type=int, default=60)

    def handle(self, *args: Any, text: list[str], minutes: int, **options: Any) -> None:
        words = " ".join(" ".join(text).split())
        if len(words) > LONGEST or not 0 < minutes <= MOST_MINUTES:
            raise CommandError(f"A notice has {LONGEST} characters and 90 days at most.")
        Announcement.objects.all().delete()
        if words:
            Announcement.objects.create(
                text=words, until=timezone.now() + timedelta(minutes=minutes)
            )
