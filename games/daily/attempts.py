"""Beginning, finishing and closing attempts at a daily deal."""

from django.db import transaction
from django.db.models import QuerySet

from games.daily import calendar, streaks
from games.daily.challenges import flag_if_par
from games.daily.models import Attempt, Challenge
from games.play import services
from games.play.models import Hand, Match, Table
from games.play.policies import Kind
from games.play.reasons import Why
from games.players.models import Player
from games.players.refusals import Refusal
from leaderboard import standings
from leaderboard.scoring import write_score


def unfinished(player: Player, challenge: Challenge) -> Attempt | None:
    at_table = Attempt.objects.filter(player=player, challenge=challenge).at_table()
    return at_table.select_related("hand__match__table").order_by("pk").first()


def closing(player: Player | None) -> Attempt | None:
    """Yesterday's ranked attempt, during the last hour in which it can count."""
    if not player or calendar.oldest_open_day() == calendar.today():
        return None
    late = Attempt.objects.filter(player=player, challenge__lt=calendar.today())
    return late.can_still_count().first()


@transaction.atomic
def begin(player: Player, challenge: Challenge) -> Table:
    """The table of the player's unfinished attempt, or else of a new one."""
    # Two presses at once must not both count as the first.
    if Player.objects.lock(player.pk).is_bot:
        raise Refusal(Why.NOT_FOR_BOTS, 403)
    if attempt := unfinished(player, challenge):
        return attempt.hand.match.table
    first = not player.attempts.filter(challenge=challenge).exists()
    ranked = first and challenge.day == calendar.today()
    now = services.start_match(
        player,
        Kind.DAILY if ranked else Kind.PRACTICE,
        rules_id="arcade",
        bot="house",
        deck=challenge.cards,
        secret_until=calendar.closes_at(challenge.day),
    )
    player.attempts.create(challenge=challenge, hand=now.hand, ranked=ranked)
    return now.table


def count_as_practice(attempts: QuerySet[Attempt]) -> None:
    """Their matches change kind too, so that the history and the API agree with the Daily."""
    Match.objects.filter(kind=Kind.DAILY, hands__attempt__in=attempts).update(kind=Kind.PRACTICE)
    attempts.update(ranked=False)


def finish(hand: Hand) -> None:
    attempt = Attempt.objects.select_related("challenge").get(hand=hand)
    attempt.finished_at = hand.finished_at
    attempt.won = hand.winner == 0
    attempt.points = hand.points if attempt.won else 0
    attempt.ranked &= attempt.challenge.is_secret
    attempt.save()
    if not attempt.ranked:
        count_as_practice(Attempt.objects.filter(pk=attempt.pk))
        return
    hand.reviews.get_or_create(seat=0)  # for the result's squares
    score = write_score(hand, attempt.player_id, attempt.challenge.day) if attempt.won else None
    if score:
        flag_if_par(score, attempt.challenge)
    entries = [entry_of(attempt, score.pk if score else None), *streaks.entries(attempt.player_id)]
    standings.enter(attempt.player_id, entries)


def entry_of(attempt: Attempt, score_id: int | None) -> standings.Entry:
    assert attempt.finished_at
    return standings.Entry(attempt.challenge.board, attempt.points, attempt.finished_at, score_id)


@transaction.atomic
def close_overdue() -> None:
    unfinished = Attempt.objects.filter(ranked=True, finished_at=None)
    count_as_practice(unfinished.filter(challenge__lt=calendar.oldest_open_day()))
