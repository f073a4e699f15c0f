"""What each family of games brings to this layer. This is the one place that lists them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from games.bots import house
from games.bots.advice import Coach
from games.bots.arena import Strategy
from games.bots.canasta import casual as canasta_casual
from games.bots.canasta import claims as canasta_claims
from games.bots.canasta import club as canasta_club
from games.bots.canasta import coach as canasta_coach
from games.bots.canasta import expert as canasta_expert
from games.bots.canasta import playouts as canasta_playouts
from games.bots.canasta import statistics as canasta_statistics
from games.bots.classic import casual as classic_casual
from games.bots.classic import club as classic_club
from games.bots.classic import coach as classic_coach
from games.bots.classic import expert as classic_expert
from games.bots.classic import statistics as classic_statistics
from games.bots.gin import casual as gin_casual
from games.bots.gin import claims as gin_claims
from games.bots.gin import club as gin_club
from games.bots.gin import coach as gin_coach
from games.bots.gin import expert as gin_expert
from games.bots.gin import statistics as gin_statistics
from games.bots.gin.master import player as gin_master
from games.bots.indian import casual as indian_casual
from games.bots.indian import claims as indian_claims
from games.bots.indian import club as indian_club
from games.bots.indian import coach as indian_coach
from games.bots.indian import expert as indian_expert
from games.bots.indian import statistics as indian_statistics
from games.bots.indian.turns import sure_to_win_by_dropping
from games.bots.lessons import canasta, classic, gin, indian, romme, rummy500
from games.bots.lessons.script import Lesson
from games.bots.melding import claims as melding_claims
from games.bots.romme import casual as romme_casual
from games.bots.romme import claims as romme_claims
from games.bots.romme import club as romme_club
from games.bots.romme import coach as romme_coach
from games.bots.romme import expert as romme_expert
from games.bots.romme import statistics as romme_statistics
from games.bots.rummy500 import casual as rummy500_casual
from games.bots.rummy500 import club as rummy500_club
from games.bots.rummy500 import coach as rummy500_coach
from games.bots.rummy500 import expert as rummy500_expert
from games.bots.rummy500 import statistics as rummy500_statistics
from games.bots.statistics import Statistics
from games.rules.gin.variant import GinRules
from games.rules.match import MatchState
from games.rules.moves import Move
from games.rules.variant import Variant


@dataclass(frozen=True, kw_only=True)
class BotFamily:
    players: Mapping[str, Strategy]  # by the bot's id
    coach: Coach
    claims: ModuleType
    lesson: Lesson
    statistics: Statistics
    # Where the coach's figure is too rough: how far one move falls behind another in playouts.
    played_out: Callable[[Any, Move, Move], float] | None = None
    # Those who can make sure of a match by how they play its next hand.
    sure_winners: Callable[[MatchState], tuple[int, ...]] = lambda match: ()

    def players_of(self, rules: Variant) -> Mapping[str, Strategy]:
        return self.players


class _Gin(BotFamily):
    def players_of(self, rules: Variant) -> Mapping[str, Strategy]:
        """The House and Casual each know only one way to knock."""
        assert isinstance(rules, GinRules)
        weakest = (
            {"casual": gin_casual.play} if rules.knocks_by_discarding else {"house": house.play}
        )
        return {**weakest, **self.players}


BOT_FAMILIES = {
    "gin": _Gin(
        players={"club": gin_club.play, "expert": gin_expert.play, "master": gin_master.play},
        coach=gin_coach,
        claims=gin_claims,
        lesson=gin.LESSON,
        statistics=gin_statistics.STATISTICS,
    ),
    "classic": BotFamily(
        players={
            "casual": classic_casual.play,
            "club": classic_club.play,
            "expert": classic_expert.play,
        },
        coach=classic_coach,
        claims=melding_claims,
        lesson=classic.LESSON,
        statistics=classic_statistics.STATISTICS,
    ),
    "rummy500": BotFamily(
        players={
            "casual": rummy500_casual.play,
            "club": rummy500_club.play,
            "expert": rummy500_expert.play,
        },
        coach=rummy500_coach,
        claims=melding_claims,
        lesson=rummy500.LESSON,
        statistics=rummy500_statistics.STATISTICS,
    ),
    "indian": BotFamily(
        players={
            "casual": indian_casual.play,
            "club": indian_club.play,
            "expert": indian_expert.play,
        },
        coach=indian_coach,
        claims=indian_claims,
        lesson=indian.LESSON,
        statistics=indian_statistics.STATISTICS,
        sure_winners=sure_to_win_by_dropping,
    ),
    "romme": BotFamily(
        players={
            "casual": romme_casual.play,
            "club": romme_club.play,
            "expert": romme_expert.play,
        },
        coach=romme_coach,
        claims=romme_claims,
        lesson=romme.LESSON,
        statistics=romme_statistics.STATISTICS,
    ),
    "canasta": BotFamily(
        players={
            "casual": canasta_casual.play,
            "club": canasta_club.play,
            "expert": canasta_expert.play,
        },
        coach=canasta_coach,
        claims=canasta_claims,
        lesson=canasta.LESSON,
        statistics=canasta_statistics.STATISTICS,
        played_out=canasta_playouts.points_behind,
    ),
}


def bot_family_of(rules: Variant) -> BotFamily:
    return BOT_FAMILIES[rules.family]
