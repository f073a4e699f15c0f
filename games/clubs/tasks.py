from games.clubs import meetings
from games.jobs import Queue, enqueue_missing, job, periodic_job

job(Queue.DEADLINES, "tend_meetings")(meetings.tend)


@periodic_job(Queue.DEADLINES, "find_meetings", cron="* * * * *")
def find_meetings(timestamp: int) -> None:
    enqueue_missing("tend_meetings", meetings.due())
