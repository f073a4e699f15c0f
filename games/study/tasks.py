from games.jobs import Queue, job, periodic_job
from games.study import match_reviews, supply

job(Queue.REVIEWS, "write_match_reviews")(match_reviews.write)


@periodic_job(Queue.IDLE, "add_puzzle", cron="*/10 * * * *")
def add_puzzle(timestamp: int) -> None:
    supply.add_one_if_due()
