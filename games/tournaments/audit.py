"""Working every tournament's results out again, from its matches."""

from collections.abc import Iterator

from games.tournaments import duplicate, standings, swiss
from games.tournaments.models import Game, Outcome, Stage, Tournament


def _agrees_with_its_match(tournament: Tournament, game: Game) -> bool:
    if tournament.is_swiss and game.score != (game.outcome in swiss.WINS):
        return False
    if not game.match:  # a solo table goes with its player
        return True
    if game.outcome == Outcome.PLAYED:
        deck = tournament.deals.get(number=game.round).deck
        same_deal = game.match.hands.filter(deck=deck).exists()
        return same_deal and game.points == duplicate.points_in(game.match)
    if tournament.is_swiss and game.match.winner is not None:
        return (game.outcome, game.points) == swiss.result_in(game.match, game.seat)
    return game.outcome not in (Outcome.WON, Outcome.LOST)


def faults_in_tournaments() -> Iterator[str]:
    for tournament in Tournament.objects.iterator():
        name = f"Tournament {tournament.slug}"
        games = list(tournament.games.exclude(outcome="").select_related("match"))
        for game in games:
            if not _agrees_with_its_match(tournament, game):
                yield f"{name}: {game} is not what its match gives."
        if not tournament.is_swiss:
            if tournament.stage != Stage.FINISHED:
                continue
            scores = {game.pk: game.score for game in duplicate.scored(tournament)}
            if any(game.score != scores.get(game.pk, 0) for game in games):
                yield f"{name}: the matchpoints are not what the deals give."
        entries = list(tournament.entries.all())
        figures = standings.figures_of(tournament, entries, games)
        if any(standings.stored(entry) != figures[entry.pk] for entry in entries):
            yield f"{name}: the standings are not what the games give."
