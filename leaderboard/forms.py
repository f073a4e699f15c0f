from dataclasses import dataclass
from typing import Self

from django import forms
from django.http import QueryDict

from games.bots.roster import bots_for
from games.rules.rulesets import RULESETS
from leaderboard import boards
from leaderboard.boards import Board
from leaderboard.models import opponents, rule_sets

LAST_PAGE = 10**6


@dataclass(frozen=True)
class Choice:
    """A board, and the part of it that the reader wants."""

    board: Board
    accounts_only: bool = False
    search: str = ""
    page: int = 1
    friends_only: bool = False


class BoardForm(forms.Form):
    """A board's address. Any part that is missing or makes no sense falls back to its default."""

    board = forms.ChoiceField(choices=boards.KINDS)
    rules = forms.ChoiceField(choices=rule_sets)
    players = forms.IntegerField()
    opponent = forms.ChoiceField(choices=opponents)
    period = forms.ChoiceField(choices=boards.PERIODS)
    day = forms.DateField()
    accounts = forms.BooleanField()
    friends = forms.BooleanField()
    q = forms.CharField(max_length=100)
    page = forms.IntegerField(min_value=1)

    @classmethod
    def of(cls, query: QueryDict) -> Self:
        asked = {name: query.get(name, "").strip() for name in cls.base_fields}
        return cls({name: text if name == "q" else text.lower() for name, text in asked.items()})

    def choice(self) -> Choice:
        self.is_valid()
        given, today = self.cleaned_data, boards.utc_today()
        kind, rules = given.get("board", boards.HAND), RULESETS[given.get("rules", Board.rules)]
        bots = [bot.id for bot in bots_for(rules.id)]
        board = Board(
            kind,
            rules.id,
            given["players"] if given.get("players") in rules.table_sizes else rules.table_sizes[0],
            given["opponent"] if given.get("opponent") in bots else bots[0],
            given.get("period", Board.period),
            min(given.get("day", today), today) if kind == boards.DAILY else today,
        )
        page = min(given.get("page", 1), LAST_PAGE)
        accounts_only = given.get("accounts", False) and not board.is_of_ratings  # no guests
        return Choice(board, accounts_only, given.get("q", ""), page, given.get("friends", False))
