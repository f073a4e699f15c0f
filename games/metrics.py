"""What `/metrics` reports. Each has labels, so that a process writes no file until it counts."""

from prometheus_client import Counter, Gauge, Histogram

REQUESTS = Histogram(
    "rummy_request_seconds", "Requests, from their admission to their answer.", ["view", "status"]
)
ADMISSION = Histogram("rummy_admission_wait_seconds", "Waits for a worker's attention.", ["kind"])
TURNED_AWAY = Counter("rummy_turned_away", "Requests that got the busy page.", ["kind"])
MOVES = Counter("rummy_moves", "Moves, by people and by bots.", ["rules"])
SOCKETS = Gauge("rummy_sockets", "Open websockets.", ["of"], multiprocess_mode="livesum")
QUICK_MATCH = Histogram(
    "rummy_quick_match_wait_seconds",
    "Waits for an opponent that ended in a match.",
    ["rules"],
    buckets=(1, 2, 5, 10, 20, 30, 60, 120, 300),
)
CHORE_DUE = Gauge(
    "rummy_housekeep_due_timestamp_seconds",
    "When the next sweep for a chore is due.",
    ["chore"],
    multiprocess_mode="max",
)
CHORE_ERRORS = Counter("rummy_housekeep_errors", "Tries at a job that failed.", ["chore"])
