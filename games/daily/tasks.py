from games.daily import attempts, deals
from games.jobs import Queue, enqueue_missing, job, periodic_job

job(Queue.IDLE, "find_par")(deals.find_par)


@periodic_job(Queue.DEADLINES, "prepare_dailies", cron="* * * * *")
def prepare_dailies(timestamp: int) -> None:
    attempts.close_overdue()
    enqueue_missing("find_par", deals.days_without_par())
