"""A day's results as one visitor may see them."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import pairwise
from math import ceil

from django.db.models import Count
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily import calendar
from games.daily.deals import number_of
from games.daily.models import Attempt, DailyDeal
from games.daily.squares import Turns, turns_in
from games.daily.streaks import Streak, streak_of
from games.play.policies import Kind
from games.players.models import Player
from leaderboard import ranking, standings
from leaderboard.models import Standing

BAND = 10  # points to a bar of the histogram


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    marked: bool


@dataclass(frozen=True)
class DayResults:
    deal: DailyDeal
    tries: list[Attempt]
    own: Standing | None
    bars: list[Bar]
    streak: Streak  # as it stood on the day
    moderating: bool
    number: int

    @property
    def finished(self) -> list[Attempt]:
        return [attempt for attempt in self.tries if attempt.finished_at]

    @property
    def ranked(self) -> Attempt | None:
        return next((attempt for attempt in self.finished if attempt.ranked), None)

    @cached_property
    def turns(self) -> Turns | None:
        """Of the ranked attempt."""
        return turns_in(self.ranked.hand) if self.ranked else None

    @property
    def best_practice(self) -> Attempt | None:
        practice = (attempt for attempt in self.finished if not attempt.ranked)
        return max(practice, key=lambda attempt: attempt.points, default=None)

    @property
    def hidden(self) -> bool:
        return bool(self.own and self.own.score and self.own.score.hidden)

    @property
    def held(self) -> bool:
        return bool(self.own and self.own.score and self.own.score.held)

    @property
    def caveat(self) -> str:
        """What the ranked attempt counts for, where that is not simply its score."""
        if self.held:
            return _(
                "Your score and your streak stand. A few unusual results wait for a moderator's "
                "look before they join the ranking, and yours is one. You need do nothing."
            )
        if self.hidden:
            return _("A moderator has hidden your score, so it is not in the ranking.")
        first = next((each for each in self.tries if each.hand.kind == Kind.DAILY), None)
        if not first or self.ranked:
            return ""
        if not first.finished_at and first.hand.match.ending:
            return _("You left your ranked attempt, so this day has no rank and no streak for you.")
        closes = {"time": when(self.deal.closes_at)}
        if self.deal.is_secret:
            return _("Your ranked attempt is in play. Finish by %(time)s for it to count.") % closes
        return _("Your attempt was unfinished at %(time)s, so it counts only as practice.") % closes

    @property
    def players(self) -> int:
        return sum(bar.count for bar in self.bars)

    @property
    def is_open(self) -> bool:
        return self.moderating or not self.deal.is_secret

    @property
    def shows_par(self) -> bool:
        return not self.deal.is_secret or bool(self.finished)

    @property
    def par(self) -> int | None:
        return self.deal.par if self.shows_par else None

    @property
    def seconds_to_next_deal(self) -> int:
        """Counted here, as the visitor's own clock may be wrong."""
        return ceil((calendar.ends_at(calendar.today()) - timezone.now()).total_seconds())

    def share_text(self) -> str:
        """The lines before the link. They name no card."""
        attempt = self.ranked
        if not attempt or self.hidden:
            return ""
        day = {"number": self.number, "day": date_format(self.deal.day, _("j F Y"))}
        lines = [
            _("Daily Gin #%(number)d, %(day)s") % day,
            _score_line(attempt, self.deal.par),
        ]
        if self.turns and self.turns.squares:
            lines.append(self.turns.squares)
        if self.own and self.own.listed:
            lines.append(
                _("Rank %(rank)d of %(all)d") % {"rank": self.own.rank, "all": self.players}
            )
        lines.append(_("Streak: %(days)d") % {"days": self.streak.current})
        return "".join(f"{line}\n" for line in lines)


def _score_line(attempt: Attempt, par: int | None) -> str:
    points = attempt.points
    score = ngettext("%(points)d point", "%(points)d points", points) % {"points": points}
    values = {"score": score if attempt.won else _("Lost to the House"), "par": par}
    if not par:
        return str(values["score"])
    if points > par:
        return _("%(score)s: Par of %(par)d beaten!") % values
    return (_("%(score)s: Par!") if points == par else _("%(score)s. Par is %(par)d.")) % values


def when(moment: datetime) -> str:
    parts = {"time": date_format(moment, "H:i"), "day": date_format(moment, _("j F"))}
    return _("%(time)s UTC on %(day)s") % parts


def _histogram(deal: DailyDeal, own: Standing | None) -> list[Bar]:
    counts = dict(ranking.listed(deal.board).values_list("value").annotate(count=Count("*")))
    # Its width must not depend on Par, which may still be secret.
    edges = [0, 1, *range(BAND, max([70, *counts]) + BAND + 1, BAND)]
    return [
        Bar(
            f"{low}+" if low else "0",
            sum(count for points, count in counts.items() if low <= points < high),
            own is not None and own.listed and low <= own.value < high,
        )
        for low, high in pairwise(edges)
    ]


def results_for(deal: DailyDeal, player: Player | None, moderating: bool) -> DayResults:
    standings.lift_expired_bans()
    mine = deal.attempts.filter(player=player.pk if player else 0)
    tries = list(mine.select_related("hand__match").order_by("pk"))
    own = ranking.place(deal.board, player)
    bars = _histogram(deal, own)
    streak = streak_of(player, deal.day)
    return DayResults(deal, tries, own, bars, streak, moderating, number_of(deal.day))
