"""The end of a hand and of a match: the cards that the rules lay face up, and the score sheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.rules.cards import Card
from games.rules.match import MatchState
from games.rules.results import Outcome, Result
from games.rules.state import MAX_TURNS, HandState
from games.tables.presenters.families import family_of
from games.tables.presenters.families.base import ShownHand
from games.tables.presenters.words import signed

# For the reader, and for anyone else.
_HEADLINES = {
    Outcome.KNOCK: (
        gettext_lazy("You knock for %(points)d"),
        gettext_lazy("%(name)s knocks for %(points)d"),
    ),
    Outcome.UNDERCUT: (
        gettext_lazy("You undercut for %(points)d"),
        gettext_lazy("%(name)s undercuts for %(points)d"),
    ),
    Outcome.GIN: (
        gettext_lazy("You go gin for %(points)d"),
        gettext_lazy("%(name)s goes gin for %(points)d"),
    ),
    Outcome.BIG_GIN: (
        gettext_lazy("You go big gin for %(points)d"),
        gettext_lazy("%(name)s goes big gin for %(points)d"),
    ),
    Outcome.OUT: (
        gettext_lazy("You go out for %(points)d"),
        gettext_lazy("%(name)s goes out for %(points)d"),
    ),
    Outcome.CONCEALED: (
        gettext_lazy("You go out concealed for %(points)d"),
        gettext_lazy("%(name)s goes out concealed for %(points)d"),
    ),
    Outcome.RUMMY: (
        gettext_lazy("You go Rummy for %(points)d"),
        gettext_lazy("%(name)s goes Rummy for %(points)d"),
    ),
    Outcome.DECLARED: (
        gettext_lazy("You declare for %(points)d"),
        gettext_lazy("%(name)s declares for %(points)d"),
    ),
    Outcome.DROPPED: (
        gettext_lazy("You are the last one in, for %(points)d"),
        gettext_lazy("%(name)s is the last one in, for %(points)d"),
    ),
}
_WITHOUT_POINTS = (gettext_lazy("You win the hand"), gettext_lazy("%(name)s wins the hand"))
MOMENTS = {
    Outcome.UNDERCUT: gettext_lazy("Undercut"),
    Outcome.GIN: gettext_lazy("Gin"),
    Outcome.BIG_GIN: gettext_lazy("Big gin"),
    Outcome.RUMMY: gettext_lazy("Rummy"),
    Outcome.DECLARED: gettext_lazy("Declared"),
}


@dataclass(frozen=True)
class Holding:
    name: str
    own: bool
    cards: ShownHand


@dataclass(frozen=True)
class HandEnd:
    headline: str
    void: str = ""  # why nobody scores
    points: int = 0
    holdings: Sequence[Holding] = ()
    terms: Sequence[tuple[str, str]] = ()
    wild: Collection[Card] = ()


def _side_name(side: Sequence[int], names: Sequence[str], reader: int | None) -> str:
    in_order = sorted(side, key=lambda seat: seat != reader)
    return str(get_text_list([_("You") if n == reader else names[n] for n in in_order], _("and")))


def hand_end(
    state: HandState, names: Sequence[str], reader: int | None, *, own_play: bool = True
) -> HandEnd:
    """Without `own_play`, a bot won it in the winner's seat."""
    result = state.result
    assert result
    if result.outcome is Outcome.VOID:
        out_of_turns = _("%(turns)d turns have passed, so nobody scores.") % {"turns": MAX_TURNS}
        why = (
            out_of_turns if state.turns >= MAX_TURNS else _("The stock ran out, so nobody scores.")
        )
        return HandEnd(_("No score this hand"), why)
    family = family_of(state.rules)
    breakdown = family.breakdown(state)
    if result.winner is None:
        headline = _("The hand ends with nobody out")
    else:
        yours, theirs = _HEADLINES[result.outcome] if breakdown.winner_scores else _WITHOUT_POINTS
        values = {"name": names[result.winner] if own_play else _("A bot"), "points": result.points}
        headline = (yours if own_play and result.winner == reader else theirs) % values
    return HandEnd(
        headline,
        points=result.points,
        holdings=[
            Holding(_side_name(side, names, reader), reader in side, shown)
            for shown in breakdown.hands
            for side in [state.rules.side_of(shown.seat, len(names))]
        ],
        terms=breakdown.terms,
        wild=family.wild(state),
    )


@dataclass(frozen=True)
class SheetRow:
    label: str
    cells: Sequence[str]  # one for each side


@dataclass(frozen=True)
class ScoreSheet:
    hands: Sequence[SheetRow]
    bonuses: Sequence[SheetRow]
    totals: Sequence[str]


def _cells(before: MatchState, result: Result) -> list[str]:
    """What the hand added to each total, as the variant keeps them."""
    after = before.after(result)
    added = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    cells = [signed(points) if points else "–" for points in added]
    for seat in set(before.dealt_in) - set(after.dealt_in):
        cells[seat] = _("%(points)s, out") % {"points": cells[seat]}
    return [cells[seat] if seat in before.dealt_in else "" for seat in _columns(before)]


def _columns(match: MatchState) -> list[int]:
    return [side[0] for side in match.rules.sides(match.players)]


def score_sheet(match: MatchState) -> ScoreSheet:
    hands = [
        SheetRow(
            _("Hand %(number)d") % {"number": played + 1},
            _cells(replace(match, results=match.results[:played]), result),
        )
        for played, result in enumerate(match.results)
    ]
    if not match.winners:
        return ScoreSheet(hands, (), [signed(total) for total in match.side_scores])
    final = [match.final_scores()[seat] for seat in _columns(match)]
    bonuses = {
        _("Match bonus"): [score.game_bonus for score in final],
        _("Hands won"): [score.hand_bonus for score in final],
    }
    rows = [
        SheetRow(label, [f"+{bonus}" if bonus else "–" for bonus in each])
        for label, each in bonuses.items()
        if any(each)
    ]
    return ScoreSheet(hands, rows, [signed(score.total) for score in final])
