"""Beginning, finishing and closing attempts at a daily deal."""

from django.db import transaction
from django.db.models import QuerySet

from games.daily import calendar, streaks
from games.daily.deals import flag_if_par
from games.daily.models import Attempt, DailyDeal
from games.play import new_tables, reviews
from games.play.models import Hand, Match, Table
from games.play.policies import Kind
from games.play.reasons import TableReason
from games.players.models import Player
from games.players.refusals import Refusal
from leaderboard import standings
from leaderboard.scoring import write_score


def unfinished(player: Player, deal: DailyDeal) -> Attempt | None:
    at_table = Attempt.objects.filter(player=player, deal=deal).at_table()
    return at_table.select_related("hand__match__table").order_by("pk").first()


def closing(player: Player | None) -> Attempt | None:
    """Yesterday's ranked attempt, during the last hour in which it can count."""
    if not player or calendar.oldest_open_day() == calendar.today():
        return None
    late = Attempt.objects.filter(player=player, deal__lt=calendar.today())
    return late.can_still_count().first()


@transaction.atomic
def begin(player: Player, deal: DailyDeal) -> Table:
    """The table of the player's unfinished attempt, or else of a new one."""
    # Two presses at once must not both count as the first.
    if Player.objects.lock(player.pk).is_bot:
        raise Refusal(TableReason.NOT_FOR_BOTS, 403)
    if attempt := unfinished(player, deal):
        return attempt.hand.match.table
    first = not player.attempts.filter(deal=deal).exists()
    ranked = first and deal.day == calendar.today()
    table_state = new_tables.start_match(
        player,
        Kind.DAILY if ranked else Kind.PRACTICE,
        rules_id="arcade",
        bot="house",
        deck=deal.cards,
        secret_until=calendar.closes_at(deal.day),
    )
    player.attempts.create(deal=deal, hand=table_state.hand, ranked=ranked)
    return table_state.table


def count_as_practice(attempts: QuerySet[Attempt]) -> None:
    """Their matches change kind too, so that the history and the API agree with the Daily."""
    Match.objects.filter(kind=Kind.DAILY, hands__attempt__in=attempts).update(kind=Kind.PRACTICE)
    attempts.update(ranked=False)


def finish(hand: Hand) -> None:
    attempt = Attempt.objects.select_related("deal").get(hand=hand)
    attempt.finished_at = hand.finished_at
    attempt.won = hand.winner == 0
    attempt.points = hand.points if attempt.won else 0
    attempt.ranked &= attempt.deal.is_secret
    attempt.save()
    if not attempt.ranked:
        count_as_practice(Attempt.objects.filter(pk=attempt.pk))
        return
    reviews.ask(hand, seat=0)  # The result's squares come from it.
    score = write_score(hand, attempt.player_id, attempt.deal.day) if attempt.won else None
    if score:
        flag_if_par(score, attempt.deal)
    entries = [entry_of(attempt, score.pk if score else None), *streaks.entries(attempt.player_id)]
    standings.enter(attempt.player_id, entries)


def entry_of(attempt: Attempt, score_id: int | None) -> standings.Entry:
    assert attempt.finished_at
    return standings.Entry(attempt.deal.board, attempt.points, attempt.finished_at, score_id)


@transaction.atomic
def close_overdue() -> None:
    unfinished = Attempt.objects.filter(ranked=True, finished_at=None)
    count_as_practice(unfinished.filter(deal__lt=calendar.oldest_open_day()))
