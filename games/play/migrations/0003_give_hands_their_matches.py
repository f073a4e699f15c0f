"""Splits each table's hands into the matches that were played at it."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db import migrations

# A seat's `seen_at` was written this seldom, so its player may have stayed that much longer.
SEEN_EVERY = timedelta(seconds=30)


def _is_last_of_match(hand: Any) -> bool:
    return hand.ends_match or (hand.kind == "lesson" and hand.finished_at is not None)


def _runs(hands: list[Any]) -> Iterator[list[Any]]:
    """The hands of each match. A table that never dealt has one match, of none."""
    start = 0
    for index, hand in enumerate(hands[:-1], 1):
        if _is_last_of_match(hand):
            yield hands[start:index]
            start = index
    yield hands[start:]


def _kept_by_bots(table: Any, hand: Any) -> list[int]:
    """The seats whose people had left for good when the hand ended."""
    if not (table.live and hand.finished_at):
        return []
    away = (seat for seat in table.seats.all() if seat.away)
    return [seat.number for seat in away if seat.seen_at + SEEN_EVERY < hand.finished_at]


def _totals(hand: Any) -> list[int]:
    return [score + hand.points * (seat == hand.winner) for seat, score in enumerate(hand.scores)]


def _match(apps: Any, table: Any, hands: list[Any], *, current: bool) -> Any:
    match = apps.get_model("play", "Match")(
        table=table,
        current=current,
        kind=hands[0].kind if hands else "friends",
        ranked=all(hand.ranked for hand in hands),
        **{name: getattr(table, name) for name in ("rules_id", "size", "target", "bot", "clock")},
    )
    if hands:
        match.started_at, match.totals = hands[0].dealt_at, _totals(hands[-1])
    if hands and _is_last_of_match(hands[-1]):
        match.ending, match.ended_at = "played out", hands[-1].finished_at
        match.winner = match.totals.index(max(match.totals))
    elif table.stage == "closed":
        match.ending, match.ended_at = "abandoned", table.changed_at
    elif table.live:
        match.deadline = table.deadline
    elif not hands[-1].finished_at:
        match.to_move = 0  # the bots had always answered
    return match


def _showing(match: Any, hands: list[Any], seat: Any) -> str:
    if seat.is_bot or match.ending == "abandoned":
        return ""
    if not match.ending:
        others_stayed = any(each.player_id and not each.away for each in match.table.seats.all())
        return "left" if seat.away and others_stayed else ""
    if seat.number in _kept_by_bots(match.table, hands[-1]):
        return "left"
    return "won" if seat.number == match.winner else "lost"


def _participants(apps: Any, match: Any, hands: list[Any]) -> Iterator[Any]:
    for seat in match.table.seats.all() if hands else ():
        place = 1 + sum(total > match.totals[seat.number] for total in match.totals)
        left = (showing := _showing(match, hands, seat)) == "left"
        yield apps.get_model("play", "Participant")(
            match=match,
            number=seat.number,
            player_id=seat.player_id,
            is_bot=seat.is_bot,
            stood_in_at=seat.seen_at if left else None,
            place=place if match.ending == "played out" else None,
            showing=showing,
        )


def store_matches(apps: Any, schema_editor: Any) -> None:
    Hand, Participant = apps.get_model("play", "Hand"), apps.get_model("play", "Participant")
    tables = apps.get_model("play", "Table").objects.prefetch_related("seats", "hands")
    for table in tables.order_by("pk").iterator(500):
        runs = list(_runs(sorted(table.hands.all(), key=lambda hand: hand.number)))
        for hands in runs:
            match = _match(apps, table, hands, current=hands is runs[-1])
            match.save()
            Participant.objects.bulk_create(_participants(apps, match, hands))
            Hand.objects.filter(pk__in=[hand.pk for hand in hands]).update(match=match)
        for hand in table.hands.all():
            if kept := _kept_by_bots(table, hand):
                Hand.objects.filter(pk=hand.pk).update(stood_in=kept)


class Migration(migrations.Migration):
    dependencies = [("play", "0002_matches")]

    operations = [
        migrations.RunSQL(
            [
                """UPDATE play_hand SET kind = CASE WHEN live THEN 'friends' ELSE 'solo' END
                FROM play_table WHERE play_table.id = table_id AND kind = 'shuffled'""",
                "UPDATE play_table SET closed = true WHERE stage = 'closed'",
                """UPDATE play_seat SET presence = 'offline', ready = ready AND stage <> 'finished'
                FROM play_table WHERE play_table.id = table_id AND live AND NOT connected""",
                """INSERT INTO play_removal (table_id, player_id)
                SELECT play_table.id, players_player.id
                FROM play_table, unnest(barred) AS removed, players_player
                WHERE players_player.id = removed ON CONFLICT DO NOTHING""",
            ]
        ),
        migrations.RunPython(store_matches),
    ]
