"""Saying, reading, reporting and forgetting lines."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext_noop

from games.chat.models import LONGEST, Line
from games.chat.rooms import Room
from games.play import notifications
from games.play.reasons import TableReason
from games.players import friends, limits
from games.players.identity import Identity
from games.players.models import Player
from games.players.names import is_printable, is_visible
from games.players.refusals import Reason, Refusal
from leaderboard.models import Title
from leaderboard.moderation import reports

KEPT_FOR = timedelta(days=30)
SAME_PRESS = timedelta(seconds=3)
SHOWN, CONTEXT = 50, 5  # lines; the context is on each side of a reported one
QUOTED = 60  # characters of a line that name its report


class Unsaid(Reason):
    EMPTY = gettext_noop("Type something first.")
    TOO_LONG = gettext_noop("A line holds %(most)d characters at most.")
    UNPRINTABLE = gettext_noop("This can't hold invisible or control characters.")
    BANNED = gettext_noop("You cannot type in a chat while you are banned.")
    MUTED = gettext_noop("You have muted table talk. Unmute it to chat.")


@dataclass(frozen=True)
class Said:
    line: Line
    who: Identity


def _tidy(typed: str) -> str:
    text = " ".join(typed.split())
    if len(text) > LONGEST:
        raise Refusal(Unsaid.TOO_LONG, 400, most=LONGEST)
    if not is_printable(text):
        raise Refusal(Unsaid.UNPRINTABLE, 400)
    if not is_visible(text):
        raise Refusal(Unsaid.EMPTY, 400)
    return text


def say(room: Room, typed: str) -> str:
    """Gives the line as HTML, which has no words of ours and so suits every reader."""
    author, text = room.reader, _tidy(typed)
    if author.is_banned or not author.talk:
        raise Refusal(Unsaid.BANNED if author.is_banned else Unsaid.MUTED, 403)
    if room.is_silent:
        raise Refusal(TableReason.NO_SIGNALS, 403)
    limits.spend("chat", author.pk)
    same = Line.objects.filter(room=room.path, author=author, text=text)
    line = same.filter(said_at__gt=timezone.now() - SAME_PRESS).first()
    line = line or Line.objects.create(room=room.path, author=author, text=text)
    html = render_to_string("chat/line.html", {"said": Said(line, room.identity(author))})
    if room.table:
        notifications.line_said(room.table, html, room.hearers)
    return html


def readable(room: Room) -> QuerySet[Line]:
    lines = Line.objects.filter(room=room.path, said_at__gt=timezone.now() - KEPT_FOR)
    heard = lines.filter(~friends.blocked_with(room.reader.pk, "author"))
    return heard.exclude(report__hidden=True) if room.reader.talk else lines.none()


def latest(room: Room) -> list[Said]:
    """The oldest first."""
    lines = readable(room).select_related("author").order_by("-pk")[:SHOWN]
    return [Said(line, room.identity(line.author)) for line in lines][::-1]


def _in_context(line: Line) -> str:
    """Speakers are numbered, so that a report keeps no name of someone who is later deleted."""
    room = Line.objects.filter(room=line.room)
    before = list(room.filter(pk__lt=line.pk).order_by("-pk")[:CONTEXT])[::-1]
    around = [*before, line, *room.filter(pk__gt=line.pk).order_by("pk")[:CONTEXT]]
    speakers = list(dict.fromkeys([line.author_id, *(each.author_id for each in around)]))
    return "\n".join(
        f"{'► ' * (each == line)}{speakers.index(each.author_id) + 1}: {each.text}"
        for each in around
    )


@transaction.atomic
def report(reporter: Player, line: Line, note: str) -> None:
    Player.objects.filter(pk__in=[reporter.pk, line.author_id]).locked()
    if not (fresh := Line.objects.filter(pk=line.pk).first()):
        raise Refusal(reports.Unreported.CHANGED)
    if not fresh.report:
        fresh.report = Title.objects.create(
            name=line.text[:QUOTED], description=_in_context(line), author=line.author, is_chat=True
        )
        fresh.save(update_fields=["report"])
    reports.report_title(reporter, fresh.report, note)


def forget_old() -> None:
    """A reported line's context is kept until its report is settled."""
    Line.objects.filter(said_at__lt=timezone.now() - KEPT_FOR).delete()
    Title.objects.filter(is_chat=True, author=None).delete()  # Its report went with its author.
    settled = Title.objects.filter(is_chat=True, case__waiting=False).exclude(description="")
    reported = Line.objects.filter(report__isnull=False).values("report")
    settled.exclude(pk__in=reported).update(description="")
