"""Sizing each process's pool of connections, so that together they fit the server."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

SPARE = 7  # These are left for commands, such as `backup`, and for the checks during an outage.
FEWEST = 4
# Each of the queue's five workers listens on one. Its two processes have six more each at most.
FOR_JOBS = 17


def pool_size(workers: int) -> int:
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('max_connections')::int"
            " - current_setting('superuser_reserved_connections')::int"
        )
        budget = settings.CONNECTION_BUDGET or cursor.fetchone()[0] - SPARE
    if budget < (needed := FEWEST * workers + FOR_JOBS):
        raise ImproperlyConfigured(
            f"The workers and housekeep need {needed} database connections, and may "
            f"have {budget}. Run fewer workers, or raise max_connections or RUMMY_CONNECTIONS."
        )
    return int(min((budget - FOR_JOBS) // workers, settings.MOST_CONNECTIONS))
