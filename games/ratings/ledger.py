"""Changing ratings: once for each rated match, and by a moderator's corrections."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import reduce
from operator import or_
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.dispatch import receiver
from django.utils import timezone

from games.play.models import Match, Participant
from games.play.signals import match_ended
from games.players.models import Player
from games.ratings.models import Rating, RatingChange
from games.ratings.signals import ratings_changed
from games.ratings.skill import SYSTEM, Skill

Key = tuple[int, str]  # a player and a game


def _locked(keys: Collection[Key]) -> dict[Key, Rating]:
    """Ratings are locked last, after any player or table, and in one order."""
    new = (Rating(player_id=player, rules_id=rules) for player, rules in sorted(keys))
    Rating.objects.bulk_create(new, ignore_conflicts=True)
    wanted = reduce(or_, (Q(player=player, rules_id=rules) for player, rules in keys))
    rows = Rating.objects.filter(wanted).order_by("player", "rules_id").select_for_update()
    return {(row.player_id, row.rules_id): row for row in rows}


def _move(rating: Rating, before: Skill, after: Skill, at: datetime, **cause: Any) -> RatingChange:
    rating.mu, rating.sigma = after
    rating.save()
    return RatingChange.objects.create(
        player_id=rating.player_id,
        rules_id=rating.rules_id,
        at=at,
        mu_before=before.mu,
        sigma_before=before.sigma,
        mu=after.mu,
        sigma=after.sigma,
        **cause,
    )


def skills_after(before: Sequence[Skill], seats: Sequence[Participant]) -> list[Skill]:
    """Someone who lost because their partner left stays as they were."""
    places, sides = [each.place or 0 for each in seats], [each.side[0] for each in seats]
    after = SYSTEM.after_match(before, places, sides)
    let_down = [len(each.side) > 1 and each.place != 1 and not each.result for each in seats]
    return [old if stays else new for old, new, stays in zip(before, after, let_down, strict=True)]


@receiver(match_ended)
def rate(match: Match, participants: Sequence[Participant], **kwargs: Any) -> None:
    if not match.policy.rated or match.winner is None:
        return
    players = Player.objects.in_bulk(each.player_id for each in participants if each.player_id)
    seats = [each for each in participants if each.player_id in players]
    # Someone may have been barred since the deal, and then the match counts for nobody.
    sides = [each.side[0] for each in seats]
    if len(set(sides)) < 2 or not all(player.may_be_rated for player in players.values()):
        return
    keys = [(each.player_id or 0, match.rules_id) for each in seats]
    locked, time = _locked(keys), timezone.now()
    ratings = [locked[key] for key in keys]
    before = [rating.skill_at(time) for rating in ratings]
    after = skills_after(before, seats)
    for each, rating, old, new in zip(seats, ratings, before, after, strict=True):
        rating.matches, rating.played_at = rating.matches + 1, time
        _move(rating, old, new, time, match=match, seat=each.number)
    ratings_changed.send(Rating, ratings=ratings, match=match)


@transaction.atomic
def correct(changes: Iterable[RatingChange]) -> list[RatingChange]:
    """Cancels the points of each change, unless that has been done. A correction can be too."""
    changes = [change for change in changes if change.player_id]
    if not changes:
        return []
    ratings = _locked({(change.player_id or 0, change.rules_id) for change in changes})
    done = set(RatingChange.objects.filter(corrects__in=changes).values_list("corrects", flat=True))
    made = []
    for change in (each for each in changes if each.pk not in done):
        rating = ratings[change.player_id or 0, change.rules_id]
        before = Skill(rating.mu, rating.sigma)
        after = before._replace(mu=before.mu - (change.mu - change.mu_before))
        made.append(_move(rating, before, after, timezone.now(), corrects=change))
    ratings_changed.send(Rating, ratings=list(ratings.values()), match=None)
    return made
