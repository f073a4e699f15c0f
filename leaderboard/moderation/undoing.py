"""Undoing a log entry, by the opposite act. That is logged in its turn, and can be undone."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from games.players.models import Player, is_barred
from games.players.names import name_key
from leaderboard.models import OF_A_NAME, OF_FARMING, Act, Case, Ruling, Score
from leaderboard.moderation import erasing, log, refunds
from leaderboard.moderation.moderators import may_act_on
from leaderboard.moderation.sanctions import Moderator, ban_end

Opposite = Callable[[Moderator], int]


def player_of(ruling: Ruling) -> Player:
    """As they are now. For one who was deleted, an unsaved stand-in."""
    players = Player.objects.select_related("user")
    return (
        players.filter(notices__ruling=ruling).first()
        or players.filter(scores=ruling.score_number or 0).first()
        or players.filter(pk=ruling.player_number).first()
        or Player(pk=ruling.player_number)
    )


def _of_hiding(ruling: Ruling, player: Player) -> Opposite | None:
    hid = ruling.act == Act.HIDE
    if scores := Score.objects.filter(pk=ruling.score_number or 0, hidden=hid):
        return lambda moderator: moderator.restore(scores) if hid else moderator.hide(scores)
    return None


def _of_hiding_a_title(ruling: Ruling, player: Player) -> Opposite | None:
    hid = ruling.act == Act.HIDE_TITLE
    opposite = Moderator.restore_titles if hid else Moderator.hide_titles
    if cases := Case.objects.filter(title=ruling.values["title"], title__hidden=hid):
        return lambda moderator: opposite(moderator, cases)
    return None


def _of_judging_a_hold(ruling: Ruling, player: Player) -> Opposite | None:
    kept_off = ruling.act == Act.KEEP_OFF
    if cases := Case.objects.filter(pk=ruling.values["case"], withheld=kept_off, waiting=False):
        return lambda moderator: moderator.clear(cases) if kept_off else moderator.keep_off(cases)
    return None


def _of_settling(ruling: Ruling, player: Player) -> Opposite | None:
    reopened = ruling.act == Act.REOPEN
    cases = player.cases.filter(score=ruling.score_number, waiting=reopened)
    if ruling.values.get("farming"):
        cases = cases.filter(OF_FARMING)
    elif "title" in ruling.values:
        cases = cases.filter(title=ruling.values["title"])
    elif not ruling.score_number:
        cases = cases.filter(OF_A_NAME, name=ruling.name)
    if cases:
        return lambda moderator: moderator.dismiss(cases) if reopened else moderator.reopen(cases)
    return None


def _of_banning(ruling: Ruling, player: Player) -> Opposite | None:
    # The earliest entries do not say what the ban was before them.
    if "was_until" not in ruling.values or ruling.values["until"] != ban_end(player):
        return None
    was = ruling.values["was_until"] and datetime.fromisoformat(ruling.values["was_until"])
    until = was if was and was > timezone.now() else None
    if (until or player.is_banned) and Player.objects.filter(pk=player.pk).exists():
        return lambda moderator: moderator.set_ban([player], until)
    return None


def _of_barring(ruling: Ruling, player: Player) -> Opposite | None:
    if not ruling.player_name:
        barred = erasing.barred_name_of(ruling)
        return (lambda moderator: moderator.allow_erased_name(player, barred)) if barred else None
    name = ruling.name
    taken = Player.objects.like(name).exclude(pk=player.pk).exists()
    if player.former_key == name_key(name) and not taken:  # they have not chosen another
        return lambda moderator: moderator.restore_name(player, name)
    if is_barred(name):
        return lambda moderator: moderator.set_barred(player, name, barred=False)
    return None


def _of_allowing(ruling: Ruling, player: Player) -> Opposite | None:
    if not ruling.player_name:  # The name went with its player.
        return None
    if player.name_key == name_key(ruling.name):
        return lambda moderator: moderator.reset_name([player])
    if not is_barred(ruling.name):
        return lambda moderator: moderator.set_barred(player, ruling.name, barred=True)
    return None


def _of_rated_play(ruling: Ruling, player: Player) -> Opposite | None:
    barred = ruling.act == Act.BAR_RATED
    if not Player.objects.filter(pk=player.pk, barred_from_rating=barred).exists():
        return None
    opposite = Moderator.allow_rating if barred else Moderator.bar_from_rating
    return lambda moderator: opposite(moderator, [player])


def _of_refunding(ruling: Ruling, player: Player) -> Opposite | None:
    if any(map(refunds.standing_corrections, [ruling, *refunds.victims_entries(ruling)])):
        return lambda moderator: moderator.reverse_refund(ruling, player)
    return None


_OPPOSITES: dict[str, Callable[[Ruling, Player], Opposite | None]] = {
    Act.HIDE: _of_hiding,
    Act.RESTORE: _of_hiding,
    Act.HIDE_TITLE: _of_hiding_a_title,
    Act.RESTORE_TITLE: _of_hiding_a_title,
    Act.BAN: _of_banning,
    Act.LIFT: _of_banning,
    Act.RESET_NAME: _of_barring,
    Act.BAR_NAME: _of_barring,
    Act.RESTORE_NAME: _of_allowing,
    Act.ALLOW_NAME: _of_allowing,
    Act.CLEAR: _of_judging_a_hold,
    Act.KEEP_OFF: _of_judging_a_hold,
    Act.DISMISS: _of_settling,
    Act.REOPEN: _of_settling,
    Act.BAR_RATED: _of_rated_play,
    Act.ALLOW_RATED: _of_rated_play,
    Act.REFUND: _of_refunding,
    Act.UNDO_REFUND: _of_refunding,
    Act.REPAY: _of_refunding,
    Act.UNDO_REPAY: _of_refunding,
}


def _opposite(ruling: Ruling, player: Player) -> Opposite | None:
    """None if the entry was undone already, or no longer stands."""
    undone = Ruling.objects.filter(undoes=ruling).exists()
    return None if undone else _OPPOSITES[ruling.act](ruling, player)


def can_undo(ruling: Ruling) -> bool:
    return _opposite(ruling, player_of(ruling)) is not None


@transaction.atomic
def undo(moderator: Moderator, rulings: Iterable[Ruling]) -> int:
    rulings = sorted(rulings, key=lambda ruling: -ruling.pk)
    victims = [entry for ruling in rulings for entry in refunds.victims_entries(ruling)]
    moderator.lock(player_of(each).pk for each in rulings + victims)  # at once, to keep their order
    count = 0
    for ruling in rulings:
        player = player_of(ruling)
        opposite = may_act_on(moderator.user, player.user) and _opposite(ruling, player)
        if opposite and opposite(replace(moderator, undoing=ruling)):
            Case.objects.filter(pk__in=ruling.values.get("settled", ())).update(waiting=True)
            count += 1
    return count


def reset_in_force(player: Player) -> Ruling | None:
    """The reset that took the player's own name, unless they have chosen another since."""
    resets = log.sanctions_of(player).filter(act=Act.RESET_NAME) if player.former_key else ()
    return next((each for each in resets if name_key(each.name) == player.former_key), None)


def restore_names(moderator: Moderator, players: Iterable[Player]) -> int:
    return undo(moderator, filter(None, map(reset_in_force, players)))
