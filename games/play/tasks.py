from games.jobs import Queue, enqueue_missing, job, periodic_job
from games.play import reminders, reviews, thinking, unattended

job(Queue.BOTS, "play_bots_turns")(thinking.play_turn)
job(Queue.REVIEWS, "write_reviews")(reviews.write)
job(Queue.DEADLINES, "tend_tables")(unattended.tend)
job(Queue.MESSAGES, "send_reminders")(reminders.send)


@periodic_job(Queue.DEADLINES, "find_reminders", cron="* * * * *")
def find_reminders(timestamp: int) -> None:
    enqueue_missing("send_reminders", reminders.due())
