"""Django's database sessions, with the read that every request makes in plain SQL."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.play.rows import columns, fetch, take

_LIVE = f"SELECT {columns(Session)} FROM django_session WHERE session_key = %s AND expire_date > %s"


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Any:
        for row in fetch(_LIVE, self.session_key, timezone.now()):
            return take(Session, row)
        self._session_key = None
        return None
