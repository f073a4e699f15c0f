"""The end of a hand: only the cards that the rules lay face up, and the score sheet."""

from collections.abc import Sequence
from typing import Any

from games.rules.cards import by_rank, total
from games.rules.classic import ClassicState
from games.rules.deals import State
from games.rules.match import Match
from games.rules.results import Outcome
from games.rules.rulesets import MAX_TURNS

_DEEDS = {
    Outcome.KNOCK: ("knock", "knocks", ""),
    Outcome.UNDERCUT: ("undercut", "undercuts", ""),
    Outcome.GIN: ("go", "goes", " gin"),
    Outcome.BIG_GIN: ("go", "goes", " big gin"),
    Outcome.OUT: ("go", "goes", " out"),
    Outcome.RUMMY: ("go", "goes", " Rummy"),
}


def ending(state: State, names: Sequence[str], seat: int | None) -> dict[str, Any]:
    result = state.result
    assert result
    if result.winner is None:
        cause = (
            f"{MAX_TURNS} turns have passed" if state.turns >= MAX_TURNS else "The stock ran out"
        )
        return {"headline": "A void hand", "void": f"{cause}, so nobody scores."}

    won = result.winner == seat
    you, they, more = _DEEDS[result.outcome]
    who = f"You {you}" if won else f"{names[result.winner]} {they}"
    shown = {"headline": f"{who}{more} for {result.points}", "won": won, "points": result.points}
    if isinstance(state, ClassicState):
        left = [
            (names[n], by_rank(held), total(held)) for n, held in enumerate(state.hands) if held
        ]
        return shown | {"penalties": left, "doubled": result.outcome is Outcome.RUMMY}

    showdown = state.showdown
    assert showdown
    totals = sorted((showdown.laid.deadwood, showdown.defence.deadwood), reverse=True)
    return shown | {
        "showdown": showdown,
        "knocker": names[showdown.knocker],
        "defender": names[1 - showdown.knocker],
        "laid": list(zip(showdown.laid.melds, showdown.layoffs, strict=True)),
        "layoffs": sum(map(len, showdown.layoffs)),
        "all_count": not state.rules.defender_melds and bool(showdown.laid.unmelded),
        "higher": totals[0],
        "lower": totals[1],
    }


def score_sheet(match: Match, names: Sequence[str], seat: int | None) -> dict[str, Any]:
    sheet: dict[str, Any] = {
        "rows": [
            {
                "name": name,
                "hands": [
                    result.points if result.winner == number else None for result in match.results
                ],
                "final": final,
                "total": final.points if match.winner is None else final.total,
            }
            for number, (name, final) in enumerate(zip(names, match.final_scores(), strict=True))
        ],
        "hands": range(1, len(match.results) + 1),
    }
    if match.winner is not None:
        won = match.winner == seat
        sheet["verdict"] = "You win the match" if won else f"{names[match.winner]} wins the match"
        sheet["bonuses"] = bool(match.final_scores()[match.winner].game_bonus)
    return sheet
