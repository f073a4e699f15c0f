"""Beginning, finishing and closing attempts at a daily deal."""

from django.db import transaction
from django.db.models import QuerySet

from games.daily import calendar, scouting, streaks
from games.daily.models import Attempt, DailyDeal
from games.play import new_tables, reviews, sightings
from games.play.models import Hand, Match, Table
from games.play.policies import Kind
from games.play.reasons import TableReason
from games.play.sightings import Seen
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
def begin(player: Player, deal: DailyDeal, browser: str = "", *, shared: bool = False) -> Table:
    """The table of the player's unfinished attempt, or else of a new one.

    `shared` is the player's word that it was someone else who opened the deal in this browser.
    """
    # Two presses at once must not both count as the first.
    if Player.objects.lock(player.pk).is_bot:
        raise Refusal(TableReason.NOT_FOR_BOTS, 403)
    if attempt := unfinished(player, deal):
        return attempt.hand.match.table
    first = not player.attempts.filter(deal=deal).exists()
    seen = sightings.before_a_try([deal.deck], browser, player.pk)
    unseen = not seen or (shared and seen is Seen.IN_THIS_BROWSER)
    ranked = first and unseen and deal.day == calendar.today()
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
    if attempt.ranked:
        seen = sightings.during_a_try(hand.deck, attempt.player_id)
        attempt.ranked = attempt.deal.is_secret and seen is not Seen.AS_A_MODERATOR
    attempt.save()
    if not attempt.ranked:
        count_as_practice(Attempt.objects.filter(pk=attempt.pk))
        if attempt.deal.is_secret:  # One that was only late is known by its time.
            hand.kind = Kind.PRACTICE
            hand.save(update_fields=["kind"])
        return
    reviews.ask(hand, seat=0)  # The result's squares come from it.
    score = write_score(hand, attempt.player_id, attempt.deal.day) if attempt.won else None
    entries = [entry_of(attempt, score.pk if score else None), *streaks.entries(attempt.player_id)]
    standings.enter(attempt.player_id, entries)
    if score:
        scouting.check(score, attempt.deal)


def entry_of(attempt: Attempt, score_id: int | None) -> standings.Entry:
    assert attempt.finished_at
    return standings.Entry(attempt.deal.board, attempt.points, attempt.finished_at, score_id)


@transaction.atomic
def close_overdue() -> None:
    unfinished = Attempt.objects.filter(ranked=True, finished_at=None)
    count_as_practice(unfinished.filter(deal__lt=calendar.oldest_open_day()))
