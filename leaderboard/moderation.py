"""What moderators can do. Each act is logged, and told to the player, in the same transaction."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.players.guests import free_name
from games.players.models import FOR_GOOD, Player, User
from leaderboard import standings
from leaderboard.models import Act, Case, Notice, Ruling, Score


def _locked(players: Iterable[Player]) -> list[Player]:
    """Without any who were merged or deleted since the moderator's page was made."""
    return Player.objects.filter(pk__in=[player.pk for player in players]).locked()


def _with_players_locked(scores: Iterable[Score]) -> list[Score]:
    wanted = Score.objects.filter(pk__in=[score.pk for score in scores])
    return list(wanted.filter(player__in=_locked(score.player for score in wanted)))


@dataclass(frozen=True)
class Moderator:
    """A moderator with a reason. Each act returns how many things it changed."""

    user: User
    reason: str

    @transaction.atomic
    def hide(self, scores: Iterable[Score]) -> int:
        scores = _with_players_locked(scores)
        Case.objects.filter(score__in=scores).update(waiting=False)
        return self._set_hidden(scores, Act.HIDE, "hidden from the boards")

    @transaction.atomic
    def restore(self, scores: Iterable[Score]) -> int:
        return self._set_hidden(_with_players_locked(scores), Act.RESTORE, "restored to the boards")

    @transaction.atomic
    def ban(self, players: Iterable[Player], days: int | None) -> int:
        until = timezone.now() + timedelta(days=days) if days else FOR_GOOD
        term = f"until {until:%-d %B %Y, %H:%M} UTC" if days else "for good"
        players = _locked(players)
        for player in players:
            Player.objects.filter(pk=player.pk).update(banned_until=until)
            standings.rebuild(player)
            self._rule(Act.BAN, player, f"You are banned from the leaderboards {term}.")
        return len(players)

    @transaction.atomic
    def lift_ban(self, players: Iterable[Player]) -> int:
        banned = [player for player in _locked(players) if player.is_banned]
        for player in banned:
            Player.objects.filter(pk=player.pk).update(banned_until=None)
            standings.rebuild(player)
            self._rule(Act.LIFT, player, "Your ban from the leaderboards was lifted.")
        return len(banned)

    @transaction.atomic
    def reset_name(self, players: Iterable[Player]) -> int:
        players = _locked(players)
        for player in players:
            name = free_name()
            detail = f"Your name was changed from {player.name} to {name}."
            if not player.is_guest:
                detail += " You can sign in with either, until you choose another."
            self._rule(Act.RESET_NAME, player, detail)
            player.rename(name, by_moderator=True)
            player.cases.filter(score=None).update(waiting=False)
        return len(players)

    @transaction.atomic
    def dismiss(self, cases: Iterable[Case]) -> int:
        waiting = Case.objects.filter(waiting=True)
        dismissed = [case for case in cases if waiting.filter(pk=case.pk).update(waiting=False)]
        for case in dismissed:
            self._rule(Act.DISMISS, case.player, str(case), case.score)
        return len(dismissed)

    def _set_hidden(self, scores: Iterable[Score], act: Act, told: str) -> int:
        hidden = act == Act.HIDE
        others = Score.objects.exclude(hidden=hidden)
        changed = [score for score in scores if others.filter(pk=score.pk).update(hidden=hidden)]
        for score in changed:
            detail = f"Your {score.points}-point hand of {score.won_at:%-d %B %Y} was {told}."
            self._rule(act, score.player, detail, score)
        for player in sorted({score.player for score in changed}, key=lambda player: player.pk):
            standings.rebuild(player)
        return len(changed)

    def _rule(self, act: Act, player: Player, detail: str, score: Score | None = None) -> None:
        ruling = Ruling.objects.create(
            moderator_number=self.user.pk,
            moderator_name=self.user.username,
            act=act,
            player_number=player.pk,
            player_name=player.name,
            score_number=score.pk if score else None,
            detail=detail,
            reason=self.reason,
        )
        if act != Act.DISMISS:  # nothing was done to the player
            Notice.objects.create(player=player, ruling=ruling)
