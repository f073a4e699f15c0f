"""A Swiss: rounds of matches between players with like scores."""

import random
from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from games.bots.match_score import lead_in_match
from games.bots.roster import bots_for
from games.play import new_tables, timed_games
from games.play.models import Ending, Match
from games.play.policies import Kind
from games.players.models import Player
from games.tournaments import message_kinds as kinds
from games.tournaments import pairing, standings
from games.tournaments.models import Act, Entry, Game, Outcome, State, Tournament
from games.tournaments.pairing import BYE, Contender

FEWEST, MOST = 3, 256
NO_SHOWS_TO_WITHDRAW = 2
WINS = (Outcome.WON, Outcome.BYE, Outcome.WALKOVER)

WAITS_FOR_OTHER_GAME = timedelta(minutes=10)
LOTS = random.Random()


def start(tournament: Tournament) -> None:
    """Its first round is paired like any other."""


def takes_entries(tournament: Tournament) -> bool:
    return tournament.round < tournament.rounds


def _contender(entry: Entry, games: Sequence[Game]) -> Contender:
    sides = [game.leads for game in games if game.outcome in (Outcome.WON, Outcome.LOST)]
    forfeited = bool(games) and games[-1].outcome == Outcome.NO_SHOW
    return Contender(
        id=entry.pk,
        score=entry.score,
        met=frozenset(game.opponent_id or BYE for game in games),
        leads=2 * sum(sides) - len(sides),
        led_last=bool(sides and sides[-1]),
        absence=2 if forfeited else 0 if entry.player and entry.player.is_here else 1,
    )


def contenders(tournament: Tournament) -> list[Contender]:
    games: dict[int, list[Game]] = defaultdict(list)
    for game in tournament.games.order_by("round"):
        games[game.entry_id].append(game)
    playing = tournament.entries.filter(state=State.PLAYING).select_related("player").order_by("pk")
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
    tournament.change(round=number, rounds=rounds, paired_at=timezone.now())
    Game.objects.bulk_create(_games_of(tournament, pairs))
    standings.rank(tournament)
    return True


def unseated(tournament: Tournament) -> QuerySet[Game]:
    return tournament.games.filter(outcome="", match=None, opponent__isnull=False)


def _in_another_timed_game(games: QuerySet[Game]) -> set[int]:
    """The ids of the entries whose players are."""
    entries = dict(games.exclude(entry__player=None).values_list("entry__player", "entry"))
    busy = timed_games.seats_of(entries).values_list("player", flat=True)
    return {entries[player_id] for player_id in busy}


def next_to_seat(tournament: Tournament) -> Game | None:
    """A pair waits, for a while, if one of them is still in a timed game elsewhere."""
    games, paired_at = unseated(tournament), tournament.paired_at
    if paired_at and timezone.now() - paired_at < WAITS_FOR_OTHER_GAME:
        busy = _in_another_timed_game(games)
        games = games.exclude(entry__in=busy).exclude(opponent__in=busy)
    return games.select_related("entry").first()


def seat(tournament: Tournament, game: Game) -> None:
    both = tournament.games.filter(round=game.round, entry__in=[game.entry_id, game.opponent_id])
    ids = list(both.order_by("-leads").values_list("entry__player", flat=True))
    players = {player.pk: player for player in Player.objects.filter(pk__in=ids).locked()}
    if len(players) < 2:  # one has just been deleted or merged, which changed their entry too
        return
    if busy := _in_another_timed_game(both):
        if (
            not tournament.paired_at
            or timezone.now() - tournament.paired_at >= WAITS_FOR_OTHER_GAME
        ):
            forfeits = {
                each: Outcome.NO_SHOW if each.entry_id in busy else Outcome.WALKOVER
                for each in both
            }
            _record(tournament, {each: (outcome, 0) for each, outcome in forfeits.items()})
        return
    rules = tournament.rules
    table_state = new_tables.start_between(
        [players[pk] for pk in ids],
        Kind.RATED_SWISS if tournament.rated else Kind.SWISS,
        rules_id=rules.id,
        options=rules.options,
        length=tournament.hands,
        target=rules.targets[0],
        bot=bots_for(rules.id)[0].id,
        clock=tournament.clock,
    )
    both.update(match=table_state.match)
    if tournament.club:
        tournament.club.add_table(table_state.table)


def result_in(match: Match, seat: int) -> tuple[Outcome, int]:
    """Of a match that has a winner."""
    points = lead_in_match(match.rules, match.totals, seat)
    return Outcome.WON if seat in match.winners else Outcome.LOST, points


def _result(tournament: Tournament, game: Game) -> tuple[Outcome, int]:
    if not (match := game.match):  # someone went before the table was made
        stayed = game.entry.state == State.PLAYING and not tournament.cancelled
        return Outcome.WALKOVER if stayed else Outcome.UNPLAYED, 0
    if match.ending == Ending.CALLED_OFF:
        absent = match.participants.get(number=game.seat).no_show
        return Outcome.NO_SHOW if absent else Outcome.WALKOVER, 0
    return (Outcome.UNPLAYED, 0) if match.winner is None else result_in(match, game.seat)


def settle(tournament: Tournament, games: Sequence[Game]) -> None:
    _record(tournament, {game: _result(tournament, game) for game in games})


def _record(tournament: Tournament, results: dict[Game, tuple[Outcome, int]]) -> None:
    games = list(results)
    for game in games:
        game.outcome, game.points = results[game]
        game.score = int(game.outcome in WINS)
    Game.objects.bulk_update(games, ["outcome", "score", "points"])
    absent = [game.entry_id for game in games if game.outcome == Outcome.NO_SHOW]
    absentees = tournament.entries.filter(pk__in=absent, state=State.PLAYING)
    absentees.update(no_shows=F("no_shows") + 1)
    for entry in absentees.filter(no_shows__gte=NO_SHOWS_TO_WITHDRAW):
        absentees.filter(pk=entry.pk).update(state=State.WITHDRAWN)
        tournament.log.create(act=Act.ABSENT, entry=entry)
        kinds.tell(tournament, kinds.WITHDRAWN, [entry.player_id])
    standings.rank(tournament)


def finish(tournament: Tournament) -> None:
    standings.rank(tournament)
