from itertools import chain
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from tqdm import tqdm

from games.play.audit import fault_in_match
from games.play.models import Hand, Match
from games.ratings.audit import faults_in_ratings
from games.study.audit import faults_in_answers
from games.study.statistics import faults_in_statistics
from games.tournaments.audit import faults_in_tournaments
from leaderboard.audit import fault_in
from leaderboard.moderation.audit import faults_in_barred_names
from rummysite.database.snapshots import snapshot

AUDITS = (
    faults_in_barred_names,
    faults_in_ratings,
    faults_in_answers,
    faults_in_statistics,
    faults_in_tournaments,
)


class Command(BaseCommand):
    help = "Replays every stored hand, and checks scores and matches. The site may be running."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        migrations = MigrationExecutor(connection)
        if migrations.migration_plan(migrations.loader.graph.leaf_nodes()):
            raise CommandError("This database is empty or out of date. Run `migrate` first.")
        hands = Hand.objects.with_moves().select_related("match", "score").order_by("pk")
        faults = 0
        with snapshot():
            total = Hand.objects.count()
            every = hands.prefetch_related("match__participants").iterator(500)
            for hand in tqdm(every, total=total, unit="hand", disable=None):
                if fault := fault_in(hand, getattr(hand, "score", None)):
                    faults += 1
                    with tqdm.external_write_mode():
                        self.stdout.write(f"{hand}: {fault}")
            for match in Match.objects.prefetch_related("hands", "participants").iterator(500):
                if fault := fault_in_match(match):
                    faults += 1
                    self.stdout.write(f"{match}: {fault}")
            for fault in chain.from_iterable(audit() for audit in AUDITS):
                faults += 1
                self.stdout.write(fault)
        if faults:
            raise CommandError(f"Hands replayed: {total:,}. Faults: {faults:,}.")
        self.stdout.write(f"Hands replayed: {total:,}. Every result and score agrees.")
