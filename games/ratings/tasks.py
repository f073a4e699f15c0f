from games.jobs import Queue, job
from games.ratings import queue


@job(Queue.DEADLINES, "tend_queue")
def tend_queue(key: str) -> None:
    queue.drop_stale()
    queue.pair_waiting()
