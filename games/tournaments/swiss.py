"""A Swiss: rounds of matches between players with like scores."""

import random
from collections import defaultdict
from collections.abc import Sequence

from django.db.models import F

from games.bots.roster import bots_for
from games.bots.standing import points_gained
from games.play import presence, services
from games.play.clocks import TIME_TO_COME
from games.play.models import Ending, Match
from games.play.policies import Kind
from games.players.models import Player
from games.tournaments import pairing, standings
from games.tournaments.models import Act, Entry, Game, Outcome, State, Tournament
from games.tournaments.pairing import BYE, Contender

FEWEST, MOST = 3, 256
NO_SHOWS_TO_WITHDRAW = 2
WINS = (Outcome.WON, Outcome.BYE, Outcome.WALKOVER)

LOTS = random.Random()


def start(tournament: Tournament) -> None:
    """Its first round is paired like any other."""


def takes_entries(tournament: Tournament) -> bool:
    return tournament.round < tournament.rounds


def _contender(entry: Entry, games: Sequence[Game]) -> Contender:
    sides = [game.leads for game in games if game.outcome in (Outcome.WON, Outcome.LOST)]
    return Contender(
        id=entry.pk,
        score=entry.score,
        met=frozenset(game.opponent_id or BYE for game in games),
        leads=2 * sum(sides) - len(sides),
        led_last=bool(sides and sides[-1]),
    )


def contenders(tournament: Tournament) -> list[Contender]:
    games: dict[int, list[Game]] = defaultdict(list)
    for game in tournament.games.order_by("round"):
        games[game.entry_id].append(game)
    playing = tournament.entries.filter(state=State.PLAYING).order_by("pk")
    return [_contender(entry, games[entry.pk]) for entry in playing]


def _games_of(tournament: Tournament, pairs: Sequence[pairing.Pair]) -> list[Game]:
    this_round = {"tournament": tournament, "round": tournament.round}
    games = []
    for leader, other in pairs:
        if other == BYE:
            games.append(Game(entry_id=leader, outcome=Outcome.BYE, score=1, **this_round))
        else:
            games.append(Game(entry_id=leader, opponent_id=other, **this_round))
            games.append(Game(entry_id=other, opponent_id=leader, leads=False, **this_round))
    return games


def go_on(tournament: Tournament) -> bool:
    """Pairs the next round, once this one is over. Says whether the tournament goes on."""
    if tournament.games.filter(outcome="").exists():
        return True
    if tournament.round >= tournament.rounds:
        return False
    if tournament.paused_at:
        return True
    field, number = contenders(tournament), tournament.round + 1
    ever = tournament.entries.exclude(state=State.REMOVED, played=0).count()
    rounds = max(number, min(tournament.rounds_asked, pairing.most_rounds(ever)))
    if not (pairs := pairing.pair(field, rounds - number, LOTS)):
        tournament.change(rounds=tournament.round)
        return False
    tournament.change(round=number, rounds=rounds)
    Game.objects.bulk_create(_games_of(tournament, pairs))
    standings.rank(tournament)
    return True


def seat(tournament: Tournament, game: Game) -> None:
    both = tournament.games.filter(round=game.round, entry__in=[game.entry_id, game.opponent_id])
    ids = list(both.order_by("-leads").values_list("entry__player", flat=True))
    players = {player.pk: player for player in Player.objects.filter(pk__in=ids).locked()}
    if len(players) < 2:  # one has just been deleted or merged, which changed their entry too
        return
    rules = tournament.rules
    now = services.start_between(
        [players[pk] for pk in ids],
        Kind.RATED_SWISS if tournament.rated else Kind.SWISS,
        rules_id=rules.id,
        options=rules.options,
        length=tournament.hands,
        target=rules.targets[0],
        bot=bots_for(rules.id)[0].id,
        clock=tournament.clock,
    )
    both.update(match=now.match)
    if tournament.club:
        tournament.club.tables.add(now.table)


def _forfeit(game: Game, match: Match) -> Outcome:
    """The clock finds out only the first to be absent. The other may not have come either."""
    assert match.started_at and match.ended_at
    had_time = match.ended_at - match.started_at >= TIME_TO_COME
    absent = had_time and not presence.has_come(match.table.seats.get(number=game.seat), match)
    flagged = match.participants.get(number=game.seat).no_show
    return Outcome.NO_SHOW if flagged or absent else Outcome.WALKOVER


def result_in(match: Match, seat: int) -> tuple[Outcome, int]:
    """Of a match that has a winner."""
    points = round(points_gained(match.rules, match.totals, seat))
    return Outcome.WON if match.winner == seat else Outcome.LOST, points


def _result(tournament: Tournament, game: Game) -> tuple[Outcome, int]:
    if not (match := game.match):  # someone went before the table was made
        stayed = game.entry.state == State.PLAYING and not tournament.cancelled
        return Outcome.WALKOVER if stayed else Outcome.UNPLAYED, 0
    if match.ending == Ending.CALLED_OFF:
        return _forfeit(game, match), 0
    return (Outcome.UNPLAYED, 0) if match.winner is None else result_in(match, game.seat)


def settle(tournament: Tournament, games: Sequence[Game]) -> None:
    for game in games:
        game.outcome, game.points = _result(tournament, game)
        game.score = int(game.outcome in WINS)
    Game.objects.bulk_update(games, ["outcome", "score", "points"])
    absent = [game.entry_id for game in games if game.outcome == Outcome.NO_SHOW]
    absentees = tournament.entries.filter(pk__in=absent, state=State.PLAYING)
    absentees.update(no_shows=F("no_shows") + 1)
    for entry in absentees.filter(no_shows__gte=NO_SHOWS_TO_WITHDRAW):
        absentees.filter(pk=entry.pk).update(state=State.WITHDRAWN)
        tournament.log.create(act=Act.ABSENT, entry=entry)
    standings.rank(tournament)


def finish(tournament: Tournament) -> None:
    standings.rank(tournament)
