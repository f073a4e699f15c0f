from games.jobs import Queue, enqueue_missing, job, periodic_job
from games.tournaments import regular, running, weekly


@job(Queue.DEADLINES, "run_tournaments")
def run_tournament(key: int) -> None:
    running.advance(key, wait=False)


@periodic_job(Queue.DEADLINES, "open_weekly", cron="*/10 * * * *")
def open_weekly(timestamp: int) -> None:
    weekly.this_weeks()


job(Queue.DEADLINES, "open_regular")(regular.tend)


@periodic_job(Queue.DEADLINES, "find_regular", cron="* * * * *")
def find_regular(timestamp: int) -> None:
    enqueue_missing("open_regular", regular.due())
