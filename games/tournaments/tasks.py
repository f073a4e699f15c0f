from games.jobs import Queue, job, periodic_job
from games.tournaments import running, weekly


@job(Queue.DEADLINES, "run_tournaments")
def run_tournament(key: int) -> None:
    running.advance(key, wait=False)


@periodic_job(Queue.DEADLINES, "open_weekly", cron="*/10 * * * *")
def open_weekly(timestamp: int) -> None:
    weekly.this_weeks()
