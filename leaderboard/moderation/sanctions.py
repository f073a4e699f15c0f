"""What moderators can do. Each act is logged, and told to the player, in the same transaction."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.players.guests import free_name
from games.players.models import FOR_GOOD, BarredName, Player, User
from games.players.names import bar_key
from games.ratings import ledger
from games.ratings.models import RatingChange
from leaderboard import rating_board, standings
from leaderboard.models import OF_A_NAME, OF_FARMING, Act, Case, Ruling, RulingValues, Score, Title
from leaderboard.moderation import erasing, farming, holds, log, refunds
from leaderboard.moderation.moderators import may_act_on


def ban_end(player: Player) -> str:
    """The ban in force, as the log keeps it."""
    return player.banned_until.isoformat() if player.banned_until and player.is_banned else ""


def _settle(cases: QuerySet[Case]) -> list[int]:
    waiting = list(cases.filter(waiting=True).values_list("pk", flat=True))
    cases.update(waiting=False)
    return waiting


def _cases_of_present_name(player: Player) -> QuerySet[Case]:
    """A report of an earlier name stays in the queue, as that name is not barred yet."""
    cases = player.cases.filter(OF_A_NAME)
    return cases.filter(pk__in=[c.pk for c in cases if bar_key(c.name) == bar_key(player.name)])


def _about_score(score: Score) -> RulingValues:
    return {"points": score.points, "won_at": score.won_at.isoformat()}


def _about_case(case: Case) -> RulingValues:
    if case.score:
        return _about_score(case.score)
    if case.title:
        return {"title": case.title.pk, "name": case.title.name, "chat": case.title.is_chat}
    return {"name": case.name, "farming": True} if case.is_of_farming else {"name": case.name}


def _corrected(changes: Iterable[RatingChange]) -> RulingValues:
    made = ledger.correct(changes)
    return {"corrections": [each.pk for each in made], "moved": refunds.by_game(made)}


_OPPOSITE: dict[str, Act] = {
    Act.REFUND: Act.UNDO_REFUND,
    Act.UNDO_REFUND: Act.REFUND,
    Act.REPAY: Act.UNDO_REPAY,
    Act.UNDO_REPAY: Act.REPAY,
}


@dataclass(frozen=True)
class Moderator:
    """A moderator with a reason. Each act returns how many things it changed.

    Every act locks its players first, and passes over whatever has changed since the caller
    loaded it. So a request sent twice, or by two moderators, acts once.
    """

    user: User
    reason: str
    undoing: Ruling | None = None

    def lock(self, player_ids: Iterable[int]) -> dict[int, Player]:
        """Without any who were merged or deleted meanwhile, or are out of this one's reach."""
        players = Player.objects.filter(pk__in=list(player_ids)).locked()
        # All at once, as taking them player by player could deadlock with the end of a match.
        rating_board.lock_ratings(player.pk for player in players)
        return {player.pk: player for player in players if may_act_on(self.user, player.user)}

    def hide(self, scores: Iterable[Score]) -> int:
        return self._set_hidden(list(scores), hidden=True)

    def restore(self, scores: Iterable[Score]) -> int:
        return self._set_hidden(list(scores), hidden=False)

    def hide_titles(self, cases: Iterable[Case]) -> int:
        return self._set_titles_hidden(list(cases), hidden=True)

    def restore_titles(self, cases: Iterable[Case]) -> int:
        return self._set_titles_hidden(list(cases), hidden=False)

    def ban(self, players: Iterable[Player], days: int | None) -> int:
        return self.set_ban(players, timezone.now() + timedelta(days=days) if days else FOR_GOOD)

    def lift_ban(self, players: Iterable[Player]) -> int:
        return self.set_ban(players, None)

    def clear(self, cases: Iterable[Case]) -> int:
        return self._judge_holds(list(cases), withheld=False)

    def keep_off(self, cases: Iterable[Case]) -> int:
        return self._judge_holds(list(cases), withheld=True)

    def dismiss(self, cases: Iterable[Case]) -> int:
        return self._set_waiting(list(cases), waiting=False)

    def reopen(self, cases: Iterable[Case]) -> int:
        return self._set_waiting(list(cases), waiting=True)

    @transaction.atomic
    def set_ban(self, players: Iterable[Player], until: datetime | None) -> int:
        seen = {player.pk: ban_end(player) for player in players}
        end = until.isoformat() if until else ""
        changed = [
            each for each in self.lock(seen).values() if ban_end(each) == seen[each.pk] != end
        ]
        for player in changed:
            Player.objects.filter(pk=player.pk).update(banned_until=until)
            standings.rebuild(player)
            values: RulingValues = {"until": end, "was_until": seen[player.pk]}
            self._log(Act.BAN if until else Act.LIFT, player, values)
        return len(changed)

    @transaction.atomic
    def bar_from_rating(
        self, players: Iterable[Player], refund: bool = False, also: Collection[int] = ()
    ) -> int:
        players = list(players)
        locked = self._lock_with_victims(players) if refund else self.lock(p.pk for p in players)
        chosen = [locked[player.pk] for player in players if player.pk in locked]
        changed = [player for player in chosen if not player.barred_from_rating]
        for player in changed:
            settled = _settle(player.cases.filter(OF_FARMING))
            if refund:
                self._refund(player, locked, also)
            self._set_rated(player, {"settled": settled}, barred=True)
        return len(changed)

    @transaction.atomic
    def allow_rating(self, players: Iterable[Player]) -> int:
        locked = self.lock(player.pk for player in players).values()
        changed = [player for player in locked if player.barred_from_rating]
        for player in changed:
            self._set_rated(player, {}, barred=False)
        return len(changed)

    @transaction.atomic
    def refund(self, players: Iterable[Player], also: Collection[int] = ()) -> int:
        """The opponents behind a farming flag are paid only if they are listed in `also`."""
        players = list(players)
        locked = self._lock_with_victims(players)
        return sum(
            self._refund(locked[each.pk], locked, also) for each in players if each.pk in locked
        )

    def reverse_refund(self, ruling: Ruling, player: Player) -> int:
        """Cancels what still stands of the entry, and of its victims' entries within reach."""
        entries = refunds.victims_entries(ruling)
        locked = self.lock([player.pk, *(entry.player_number for entry in entries)])
        victims = [
            replace(self, undoing=entry)._log(_OPPOSITE[entry.act], victim, _corrected(made)).pk
            for entry in entries
            if (victim := locked.get(entry.player_number))
            and (made := refunds.standing_corrections(entry))
        ]
        values = _corrected(refunds.standing_corrections(ruling))
        if not (victims or values["corrections"]):
            return 0
        values["victims"] = victims
        if ruling.act == Act.UNDO_REFUND:
            values["settled"] = _settle(player.cases.filter(OF_FARMING))
        self._log(_OPPOSITE[ruling.act], player, values)
        return 1

    @transaction.atomic
    def reset_reported_names(self, targets: Iterable[Player | Case]) -> int:
        """A case stands for a reported name that its player has since given up."""
        targets = list(targets)
        cases = [each for each in targets if isinstance(each, Case)]
        players = [each for each in targets if isinstance(each, Player)]
        locked = self.lock([*(each.pk for each in players), *(case.player_id for case in cases)])
        barred = sum(self._bar_reported_name(case) for case in cases if case.player_id in locked)
        return barred + self.reset_name(players)

    def _bar_reported_name(self, case: Case) -> bool:
        is_new = BarredName.objects.get_or_create(key=bar_key(case.name))[1]
        settled = _settle(Case.objects.filter(pk=case.pk))
        if is_new or settled:
            self._log(Act.BAR_NAME, case.player, {"name": case.name, "settled": settled})
        return is_new or bool(settled)

    @transaction.atomic
    def reset_name(self, players: Iterable[Player]) -> int:
        seen = {player.pk: player.name for player in players if not player.former_key}
        changed = [player for player in self.lock(seen).values() if player.name == seen[player.pk]]
        for player in changed:
            values: RulingValues = {
                "name": player.name,
                "new_name": free_name(),
                "has_account": not player.is_guest,
                "settled": _settle(_cases_of_present_name(player)),
            }
            self._log(Act.RESET_NAME, player, values)
            BarredName.objects.get_or_create(key=bar_key(player.name))
            player.rename(values["new_name"], by_moderator=True)
        return len(changed)

    def restore_name(self, player: Player, name: str) -> int:
        """For a player whom the caller has locked."""
        BarredName.objects.filter(key=bar_key(name)).delete()
        player.rename(name)
        self._log(Act.RESTORE_NAME, player, {"name": name, "has_account": not player.is_guest})
        return 1

    def set_barred(self, player: Player, name: str, *, barred: bool) -> int:
        """For a name that the player no longer has, and that would not come back to them."""
        key = bar_key(name)
        if barred:
            changed = BarredName.objects.get_or_create(key=key)[1]
        else:
            changed = bool(BarredName.objects.filter(key=key).delete()[0])
        if changed:
            self._log(Act.BAR_NAME if barred else Act.ALLOW_NAME, player, {"name": name})
        return int(changed)

    def allow_erased_name(self, deleted: Player, barred: BarredName) -> int:
        values: RulingValues = {
            "name": erasing.ERASED,
            "name_digest": erasing.digest_of(barred.key),
        }
        if lifted := BarredName.objects.filter(pk=barred.pk).delete()[0]:
            self._log(Act.ALLOW_NAME, deleted, values)
        return lifted

    def _set_rated(self, player: Player, values: RulingValues, *, barred: bool) -> None:
        Player.objects.filter(pk=player.pk).update(barred_from_rating=barred)
        standings.rebuild(player)
        self._log(Act.BAR_RATED if barred else Act.ALLOW_RATED, player, values)

    def _lock_with_victims(self, players: list[Player]) -> dict[int, Player]:
        touched = {change.player_id or 0 for player in players for change in refunds.owed(player)}
        return self.lock(touched | {player.pk for player in players})

    def _refund(self, player: Player, locked: dict[int, Player], also: Collection[int]) -> bool:
        """A victim who is out of this moderator's reach stays owed."""
        owed: dict[int | None, list[RatingChange]] = defaultdict(list)
        for change in refunds.owed(player):
            owed[change.player_id].append(change)
        left_out = farming.suspected_partners(player) - set(also)
        victims = [
            self._log(Act.REPAY, victim, _corrected(owed[pk])).pk
            for pk, victim in locked.items()
            if pk in owed and pk not in left_out and victim != player
        ]
        values = _corrected(owed[player.pk])
        if not (victims or values["corrections"]):
            return False
        values["victims"], values["settled"] = victims, _settle(player.cases.filter(OF_FARMING))
        self._log(Act.REFUND, player, values)
        return True

    @transaction.atomic
    def _set_hidden(self, scores: list[Score], *, hidden: bool) -> int:
        players = self.lock(score.player_id for score in scores)
        chosen = Score.objects.filter(pk__in=[score.pk for score in scores], player__in=players)
        changed = list(chosen.exclude(hidden=hidden).order_by("pk"))
        Score.objects.filter(pk__in=[each.pk for each in changed]).update(hidden=hidden, held=False)
        if not hidden:
            Case.objects.filter(score__in=changed, withheld=True).update(
                withheld=False, waiting=False
            )
        for score in changed:
            values = _about_score(score)
            if hidden:
                values["settled"] = _settle(Case.objects.filter(score=score))
            self._log(Act.HIDE if hidden else Act.RESTORE, players[score.player_id], values, score)
        for player_id in {score.player_id for score in changed}:
            standings.rebuild(players[player_id])
        return len(changed)

    @transaction.atomic
    def _judge_holds(self, cases: list[Case], *, withheld: bool) -> int:
        players = self.lock(case.player_id for case in cases)
        chosen = Case.objects.filter(pk__in=[case.pk for case in cases], player__in=players)
        changed = list(chosen.exclude(withheld=withheld, waiting=False).order_by("pk"))
        for case in changed:
            values: RulingValues = {"case": case.pk, "settled": [case.pk] * case.waiting}
            holds.judge(case, withheld=withheld)
            self._log(Act.KEEP_OFF if withheld else Act.CLEAR, case.player, values, case.score)
        return len(changed)

    @transaction.atomic
    def _set_titles_hidden(self, cases: list[Case], *, hidden: bool) -> int:
        players = self.lock(case.player_id for case in cases)
        chosen = Case.objects.filter(pk__in=[case.pk for case in cases], player__in=players)
        changed = list(chosen.filter(title__hidden=not hidden).order_by("pk"))
        Title.objects.filter(case__in=changed).update(hidden=hidden)
        for case in changed:
            values = _about_case(case)
            if hidden:
                values["settled"] = _settle(chosen.filter(pk=case.pk))
            self._log(
                Act.HIDE_TITLE if hidden else Act.RESTORE_TITLE, players[case.player_id], values
            )
        return len(changed)

    @transaction.atomic
    def _set_waiting(self, cases: list[Case], *, waiting: bool) -> int:
        players = self.lock(case.player_id for case in cases)
        chosen = Case.objects.filter(pk__in=[case.pk for case in cases], player__in=players)
        changed = list(chosen.exclude(waiting=waiting).select_related("score").order_by("pk"))
        chosen.update(waiting=waiting)
        for case in changed:
            act = Act.REOPEN if waiting else Act.DISMISS
            self._log(act, players[case.player_id], _about_case(case), case.score)
        return len(changed)

    def _log(
        self, act: Act, player: Player, values: RulingValues, score: Score | None = None
    ) -> Ruling:
        return log.write(
            self.user, self.reason, act, player, values, score=score, undoes=self.undoing
        )
