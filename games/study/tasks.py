from games.jobs import Queue, job, periodic_job
from games.study import match_reviews, retesting, statistics, supply

job(Queue.REVIEWS, "write_match_reviews")(match_reviews.write)
job(Queue.REVIEWS, "count_statistics")(statistics.count_backlog)
job(Queue.IDLE, "settle_puzzles")(retesting.settle)


@periodic_job(Queue.IDLE, "add_puzzle", cron="*/10 * * * *")
def add_puzzle(timestamp: int) -> None:
    supply.add_one_if_due()
