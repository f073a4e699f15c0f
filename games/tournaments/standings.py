"""Scores and places, worked out from the games."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.tournaments.models import Entry, Game, Outcome, State, Tournament


class Figures(NamedTuple):
    """As `Entry.FIGURES`."""

    played: int
    score: float
    buchholz: float
    points: int
    place: int | None = None


def matchpoints(results: Sequence[int], field: int) -> list[float]:
    """One for each result beaten and a half for each tied. Whoever has none is beaten."""
    ordered, absent = sorted(results), field - len(results)
    return [
        absent + (bisect_left(ordered, each) + bisect_right(ordered, each) - 1) / 2
        for each in results
    ]


def figures_of(
    tournament: Tournament, entries: Sequence[Entry], games: Sequence[Game]
) -> dict[int, Figures]:
    """By entry, from the games that have ended."""
    own: dict[int, list[Game]] = defaultdict(list)
    for game in games:
        own[game.entry_id].append(game)
    scores = {entry.pk: sum(game.score for game in own[entry.pk]) for entry in entries}

    def opponents_score(game: Game) -> float:
        if game.outcome == Outcome.BYE and tournament.counts_absences:
            return scores[game.entry_id]
        return scores[game.opponent_id] if game.opponent_id else 0

    found = {
        pk: Figures(
            played=len(own[pk]),
            score=score,
            buchholz=sum(map(opponents_score, own[pk])),
            points=sum(game.points for game in own[pk]),
        )
        for pk, score in scores.items()
    }
    ranks = {
        entry.pk: (found[entry.pk].score, found[entry.pk].buchholz, found[entry.pk].points)
        for entry in entries
        if entry.state != State.REMOVED
        and not entry.withheld
        and any(g.outcome != Outcome.UNPLAYED for g in own[entry.pk])
    }
    ordered = sorted(ranks.values())
    for pk, rank in ranks.items():
        found[pk] = found[pk]._replace(place=1 + len(ordered) - bisect_right(ordered, rank))
    return found


def stored(entry: Entry) -> Figures:
    return Figures(*(getattr(entry, name) for name in Entry.FIGURES))


def rank(tournament: Tournament) -> None:
    entries = list(tournament.entries.all())
    found = figures_of(tournament, entries, list(tournament.games.exclude(outcome="")))
    changed = [entry for entry in entries if stored(entry) != found[entry.pk]]
    for entry in changed:
        vars(entry).update(found[entry.pk]._asdict())
    Entry.objects.bulk_update(changed, Entry.FIGURES, batch_size=500)
