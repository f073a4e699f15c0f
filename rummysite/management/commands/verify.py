from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from tqdm import tqdm

from games.play.models import Hand
from leaderboard.audit import fault_in
from rummysite.database.snapshots import snapshot


class Command(BaseCommand):
    help = (
        "Replays every stored hand, and checks its result and its score. The site may be running."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        migrations = MigrationExecutor(connection)
        if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
            raise CommandError("This database is empty or out of date. Run `migrate` first.")
        hands = Hand.objects.with_moves().select_related("table", "score").order_by("pk")
        faults = 0
        with snapshot():
            total = Hand.objects.count()
            every = hands.prefetch_related("table__seats").iterator(500)
            for hand in tqdm(every, total=total, unit="hand", disable=None):
                if fault := fault_in(hand, getattr(hand, "score", None)):
                    faults += 1
                    with tqdm.external_write_mode():
                        self.stdout.write(f"{hand}: {fault}")
        if faults:
            raise CommandError(f"Hands replayed: {total:,}. Faults: {faults:,}.")
        self.stdout.write(f"Hands replayed: {total:,}. Every result and score agrees.")
