"""Working every rating out again, from the matches and the corrections."""

import math
from collections.abc import Iterable, Iterator
from itertools import groupby

from games.play.models import Match
from games.ratings.ledger import skills_after
from games.ratings.models import Rating, RatingChange
from games.ratings.skill import Skill


def _same(one: Skill, other: Skill) -> bool:
    return all(math.isclose(a, b, abs_tol=1e-6) for a, b in zip(one, other, strict=True))


def _faults_in_matches() -> Iterator[str]:
    matches = Match.objects.filter(pk__in=RatingChange.objects.values("match"))
    for match in matches.prefetch_related("participants", "rating_changes").iterator(500):
        participants = list(match.participants.all())
        changes = sorted(match.rating_changes.all(), key=lambda change: change.seat or 0)
        if not match.policy.rated or match.winner is None or len(changes) < 2:
            yield f"{match}: it changed ratings, but is no rated result."
            continue
        seats = [participants[change.seat or 0] for change in changes]
        after = skills_after([change.before for change in changes], seats)
        if not all(map(_same, after, (change.after for change in changes))):
            yield f"{match}: its places do not give its changes of rating."


def _replayed(changes: Iterable[RatingChange]) -> Rating | None:
    """None if a change does not start where the last one ended."""
    rating = Rating()
    for change in changes:
        start = Skill(rating.mu, rating.sigma)
        if undone := change.corrects:
            if not _same(change.after, start._replace(mu=start.mu - undone.mu + undone.mu_before)):
                return None
        else:
            start = rating.skill_at(change.at)
            rating.matches, rating.played_at = rating.matches + 1, change.at
        if not _same(change.before, start):
            return None
        rating.mu, rating.sigma = change.after
    return rating


def faults_in_ratings() -> Iterator[str]:
    yield from _faults_in_matches()
    stored = {(each.player_id, each.rules_id): each for each in Rating.objects.iterator()}
    changes = RatingChange.objects.exclude(player=None).select_related("corrects")
    in_order = changes.order_by("player", "rules_id", "pk").iterator()
    for key, own in groupby(in_order, lambda change: (change.player_id or 0, change.rules_id)):
        found, kept = _replayed(own), stored.pop(key, None)
        if not (
            found and kept and _same(found.skill, kept.skill) and found.matches == kept.matches
        ):
            yield f"Player {key[0]}: the rating in {key[1]} is not what its matches give."
    for player, rules in stored:
        yield f"Player {player}: there is a rating in {rules}, but no match."
