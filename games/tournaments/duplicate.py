"""A duplicate: everyone plays the same deals, from the same seat, against the same bot."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.bots.standing import points_gained
from games.play import services
from games.play.models import Hand, Match
from games.play.policies import Kind
from games.players.models import Player
from games.rules.deals import shuffled
from games.tournaments import standings
from games.tournaments.models import Deal, Game, Outcome, State, Tournament

FEWEST, MOST = 2, 10_000


def start(tournament: Tournament) -> None:
    Deal.objects.bulk_create(
        Deal(tournament=tournament, number=number, deck=" ".join(shuffled(tournament.rules, 2)))
        for number in range(1, tournament.rounds + 1)
    )
    tournament.change(closes_at=tournament.closes_at or timezone.now() + tournament.window)


def takes_entries(tournament: Tournament) -> bool:
    return not tournament.must_stop


def keep_secret(tournament: Tournament) -> None:
    """Call it when the window's end has moved."""
    hands = Hand.objects.filter(match__games__tournament=tournament)
    hands.exclude(secret_until=None).update(secret_until=tournament.secret_until)


def go_on(tournament: Tournament) -> bool:
    """Gives each player their next deal. Says whether the tournament goes on."""
    unfinished = tournament.entries.filter(state=State.PLAYING, played__lt=tournament.rounds)
    idle = unfinished.filter(~Exists(Game.objects.filter(entry=OuterRef("pk"), outcome="")))
    games = [Game(tournament=tournament, entry=entry, round=entry.played + 1) for entry in idle]
    if games and not tournament.paused_at:
        Game.objects.bulk_create(games)
        tournament.change()
    return bool(tournament.week) or unfinished.exists()


def seat(tournament: Tournament, game: Game) -> None:
    """Each deal is a match of its own, so that the bot meets everyone at the same score."""
    for player in Player.objects.filter(pk=game.entry.player_id or 0).locked():
        rules = tournament.rules
        game.match = services.start_match(
            player,
            Kind.DUPLICATE,
            deck=tuple(tournament.deals.get(number=game.round).deck.split()),
            secret_until=tournament.secret_until,
            rules_id=rules.id,
            options=rules.options,
            target=rules.targets[0],
            bot=tournament.bot,
        ).match
        game.save(update_fields=["match"])


def points_in(match: Match) -> int:
    return round(points_gained(match.rules, match.totals, 0))


def settle(tournament: Tournament, games: Sequence[Game]) -> None:
    """An entry's points wait for the finish, as they would tell others of the deals."""
    for game in games:
        game.outcome, in_time = Outcome.UNPLAYED, {"finished_at__lte": tournament.secret_until}
        if game.match and game.match.hands.filter(**in_time).exists():
            game.outcome, game.points = Outcome.PLAYED, points_in(game.match)
    Game.objects.bulk_update(games, ["outcome", "points"], batch_size=500)
    entries = tournament.entries.filter(pk__in=[game.entry_id for game in games])
    entries.update(played=F("played") + 1)


def scored(tournament: Tournament) -> list[Game]:
    """The games that count, each with its matchpoints as its score, unsaved."""
    games = tournament.games.filter(outcome=Outcome.PLAYED).exclude(entry__state=State.REMOVED)
    by_deal, field = defaultdict(list), len({game.entry_id for game in games})
    for game in games:
        by_deal[game.round].append(game)
    for deal in by_deal.values():
        scores = standings.matchpoints([game.points for game in deal], field)
        for game, score in zip(deal, scores, strict=True):
            game.score = score
    return list(games)


def finish(tournament: Tournament) -> None:
    Game.objects.bulk_update(scored(tournament), ["score"], batch_size=500)
    standings.rank(tournament)
    keep_secret(tournament)
