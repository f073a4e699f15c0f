"""A duplicate: everyone plays the same deals, from the same seat, against the same bot."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Exists, F, OuterRef
from django.utils import timezone

from games.bots.match_score import lead_in_match
from games.play import new_tables
from games.play.models import Hand, Match, Move
from games.play.policies import Kind
from games.players.models import Player
from games.rules.deals import shuffled
from games.tournaments import scouting, standings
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
    # A hand that no game counts, as when a guest and their account both played it, is secret too.
    uncounted = Hand.objects.filter(
        kind=Kind.DUPLICATE,
        match__participants__player__entries__tournament=tournament,
        match__games=None,
        deck__in=tournament.deals.values("deck"),
    )
    counted = Hand.objects.filter(match__games__tournament=tournament)
    hands = Hand.objects.filter(pk__in=counted.values("pk").union(uncounted.values("pk")))
    hands.exclude(secret_until=None).update(secret_until=tournament.secret_until)


def go_on(tournament: Tournament) -> bool:
    """Gives each player their next deal. Says whether the tournament goes on."""
    unfinished = tournament.entries.filter(state=State.PLAYING, played__lt=tournament.rounds)
    idle = unfinished.filter(~Exists(Game.objects.filter(entry=OuterRef("pk"), outcome="")))
    games = [Game(tournament=tournament, entry=entry, round=entry.played + 1) for entry in idle]
    if games and not tournament.paused_at:
        Game.objects.bulk_create(games)
        tournament.change()
    # Someone who has withdrawn may come back while the window is open.
    may_play = tournament.entries.exclude(state=State.REMOVED).exclude(player=None)
    return bool(tournament.week) or may_play.filter(played__lt=tournament.rounds).exists()


def is_begun(game: Game) -> bool:
    """Its player leads, so any move in it means that they have made one."""
    return Move.objects.filter(hand__match=game.match_id or 0).exists()


def take_back(game: Game) -> None:
    """Forgets a deal that was set out but not finished, with its table."""
    table = game.match.table if game.match else None
    game.delete()
    if table:
        table.delete()


def next_to_seat(tournament: Tournament) -> Game | None:
    return tournament.games.filter(outcome="", match=None).select_related("entry").first()


def seat(tournament: Tournament, game: Game) -> None:
    """Each deal is a match of its own, so that the bot meets everyone at the same score."""
    for player in Player.objects.filter(pk=game.entry.player_id or 0).locked():
        rules = tournament.rules
        game.match = new_tables.start_match(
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
        if tournament.club:
            tournament.club.add_table(game.match.table)


def points_in(match: Match) -> int:
    return lead_in_match(match.rules, match.totals, 0)


def settle(tournament: Tournament, games: Sequence[Game]) -> None:
    """An entry's points wait for the finish, as they would tell others of the deals."""
    for game in games:
        game.outcome, in_time = Outcome.UNPLAYED, {"finished_at__lte": tournament.secret_until}
        if game.match and not game.is_second_try and game.match.hands.filter(**in_time).exists():
            game.outcome, game.points = Outcome.PLAYED, points_in(game.match)
    Game.objects.bulk_update(games, ["outcome", "points"], batch_size=500)
    entries = tournament.entries.filter(pk__in=[game.entry_id for game in games])
    entries.update(played=F("played") + 1)


def scored(tournament: Tournament) -> list[Game]:
    """The games that count, each with its matchpoints as its score, unsaved."""
    games = tournament.games.filter(outcome=Outcome.PLAYED).exclude(entry__state=State.REMOVED)
    games = games.filter(entry__withheld=False)
    by_deal, field = defaultdict(list), len({game.entry_id for game in games})
    if tournament.counts_absences:
        field = tournament.entries.exclude(state=State.REMOVED).filter(withheld=False).count()
    for game in games:
        by_deal[game.round].append(game)
    for deal in by_deal.values():
        scores = standings.matchpoints([game.points for game in deal], field)
        for game, score in zip(deal, scores, strict=True):
            game.score = score
    return list(games)


def rank(tournament: Tournament) -> None:
    tournament.games.filter(entry__withheld=True).update(score=0)
    Game.objects.bulk_update(scored(tournament), ["score"], batch_size=500)
    standings.rank(tournament)


def finish(tournament: Tournament) -> None:
    if not tournament.cancelled:
        scouting.hold_hindsight(tournament)
    rank(tournament)
    keep_secret(tournament)
