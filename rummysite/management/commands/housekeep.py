import os
import signal
import sys
import threading
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.jobs import Queue
from rummysite import processes
from rummysite.jobs import workers


class Command(BaseCommand):
    help = "Runs the job queue: the Master's turns, clocks, mail, reviews, deals and more."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--forever", action="store_true", help="keep going, as `serve` does")
        parser.add_argument(
            "--queue",
            action="append",
            type=Queue,
            choices=list(Queue),
            help="work on this queue alone; repeat it for more",
        )

    def handle(self, *args: Any, forever: bool, queue: list[Queue] | None, **options: Any) -> None:
        if not forever:
            workers.work_once(queue or list(Queue))
        elif queue:
            self._work_on(queue)
        else:
            signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
            with processes.housekeeping():
                threading.Event().wait()

    def _work_on(self, queues: list[Queue]) -> None:
        if set(queues) <= set(workers.SLOW):
            os.nice(10)
            sys.setswitchinterval(0.0005)  # Otherwise each query waits 5 ms for a search to pause.
        if Queue.DEADLINES in queues:
            threading.Thread(target=workers.sweep_forever, daemon=True).start()
        workers.work_forever(queues)
