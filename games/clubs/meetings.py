"""A club's regular time: its reminder, and its calendar file."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.clubs import message_kinds as kinds
from games.clubs.models import Club
from games.inbox import sending

REMINDER_BEFORE = timedelta(hours=1)
LASTS = timedelta(hours=2)
CALENDAR_YEARS = 10  # for which the file spells out the zone's changes of clock


def due() -> QuerySet[Club, int]:
    now = timezone.now()
    to_remind = Q(next_meeting__lte=now + REMINDER_BEFORE) & ~Q(reminded_of=F("next_meeting"))
    return Club.objects.filter(to_remind | Q(next_meeting__lte=now)).values_list("pk", flat=True)


@transaction.atomic
def tend(key: int) -> None:
    """A meeting that passed while the site was down gets no reminder."""
    club, now = Club.objects.select_for_update(no_key=True).get(pk=key), timezone.now()
    if club.next_meeting and club.next_meeting <= now:
        club.next_meeting = club.meeting_after(now)
    is_near = club.next_meeting and club.next_meeting <= now + REMINDER_BEFORE
    if is_near and club.reminded_of != club.next_meeting:
        club.reminded_of, members = club.next_meeting, club.members.values_list("player", flat=True)
        sending.send(kinds.MEETING, members, club.get_absolute_url(), club=club.pk)
    club.save(update_fields=["next_meeting", "reminded_of"])


def calendar_of(club: Club, address: str) -> bytes:
    """Of a club that has a regular time. `address` is its page's."""
    import icalendar  # It is slow to import, and seldom needed.

    now = timezone.now()
    first = club.meeting_after(now)
    assert first
    event, calendar = icalendar.Event(), icalendar.Calendar(version="2.0", prodid="-//Rummy//EN")
    start = first.astimezone(club.zone)
    values = {"uid": address, "dtstamp": now, "summary": str(club), "url": address}
    for name, value in (values | {"dtstart": start, "duration": LASTS}).items():
        event.add(name, value)
    event.add("rrule", {"freq": "weekly"})
    calendar.add_component(event)
    last = now.date() + timedelta(days=365 * CALENDAR_YEARS)
    calendar.add_missing_timezones(now.date() - timedelta(days=1), last)
    return bytes(calendar.to_ical())
