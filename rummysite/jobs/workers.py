"""Running the workers of some queues in this process."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from django.core.exceptions import ObjectDoesNotExist
from django.db import connection
from procrastinate import JobContext, PsycopgConnector
from procrastinate.contrib.django import app
from procrastinate.contrib.django.db_cleanup import close_db_connections
from procrastinate.contrib.django.utils import connector_params
from procrastinate.exceptions import ConnectorException

from games import metrics
from games.jobs import Queue
from rummysite.jobs import recovery, sweep
from rummysite.outages.causes import is_outage

logger = logging.getLogger(__name__)

# These hold the processor for seconds, so they get a process of their own, at a low priority.
SLOW = (Queue.REVIEWS, Queue.IDLE)
QUICK = tuple(queue for queue in Queue if queue not in SLOW)
# A second place keeps a long job, such as a whole match's review, from holding up the short ones.
CONCURRENCY = {Queue.DEADLINES: 2, Queue.REVIEWS: 2, Queue.IDLE: 2}
PAUSE_IN_OUTAGE = 0.5  # seconds


def _counted(run: Callable[[], Any], context: JobContext, worker: Any) -> None:
    """Logs a failing job once, however often it is tried. An outage is logged elsewhere."""
    job = context.job
    try:
        with suppress(ObjectDoesNotExist):  # The row has gone, or its work is done.
            run()
    except Exception as error:
        metrics.CHORE_ERRORS.labels(job.task_name).inc()
        if not job.attempts and not is_outage(error):
            logger.exception("The job %s failed", job.lock)
        raise


async def _work(queues: Sequence[Queue], *, wait: bool) -> None:
    """Ends when any of the workers does, which they do if the database goes away."""
    connector = PsycopgConnector(
        kwargs=connector_params(), min_size=1, max_size=2, timeout=3, reconnect_timeout=1
    )
    with app.replace_connector(connector):
        async with app.open_async():
            workers = [asyncio.create_task(_worker(queue, wait=wait)) for queue in queues]
            until = asyncio.FIRST_COMPLETED if wait else asyncio.ALL_COMPLETED
            await asyncio.wait(workers, return_when=until)
            for worker in workers:
                worker.cancel()
            for ending in await asyncio.gather(*workers, return_exceptions=True):
                if isinstance(ending, Exception):
                    raise ending


async def _worker(queue: Queue, *, wait: bool) -> None:
    await app.run_worker_async(
        queues=[queue],
        name=queue,
        wait=wait,
        concurrency=CONCURRENCY.get(queue, 1),
        delete_jobs="successful",
        install_signal_handlers=False,
        shutdown_graceful_timeout=1,
        update_heartbeat_interval=recovery.HEARTBEAT_SECONDS,
        stalled_worker_timeout=recovery.STALLED_SECONDS,
        task_middleware=[close_db_connections, _counted],
    )


def work_forever(queues: Sequence[Queue]) -> None:
    while True:
        with suppress(ConnectorException, psycopg.OperationalError):
            asyncio.run(_work(queues, wait=True))
        time.sleep(PAUSE_IN_OUTAGE)


def sweep_forever() -> None:
    logged = False
    for name in sweep.WAITING:
        metrics.CHORE_DUE.labels(name).set_to_current_time()
    while True:
        try:
            sweep.sweep()
            logged = False
        except Exception as error:
            metrics.CHORE_ERRORS.labels("sweep").inc()
            if not logged and not is_outage(error):
                logger.exception("The sweep failed")
                logged = True
        finally:
            connection.close()
        time.sleep(sweep.EVERY)


def work_once(queues: Sequence[Queue]) -> None:
    """One round of each periodic job, and then every job that is due."""
    for periodic in app.periodic_registry.periodic_tasks.values():
        if periodic.task.queue in queues:
            periodic.task(timestamp=int(time.time()))
    sweep.sweep()
    asyncio.run(_work(queues, wait=False))
