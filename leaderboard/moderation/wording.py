"""Log entries, flags and bans as sentences, in the language of whoever reads them."""

from datetime import datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.players.models import FOR_GOOD, Player
from games.rules.rulesets import RULESETS
from leaderboard.models import Act, Case, Flag, Ruling, RulingValues
from leaderboard.moderation.farming import Sign


def moment(time: datetime) -> str:
    return _("%(time)s UTC") % {"time": date_format(time, _("j F Y, H:i"))}


def ban_in_force(player: Player) -> str:
    if not player.banned_until or not player.is_banned:
        return ""
    if player.is_banned_for_good:
        return _("Banned for good")
    return _("Banned until %(time)s") % {"time": moment(player.banned_until)}


def sanctions_in_force(player: Player) -> str:
    barred = _("Barred from rated play") if player.barred_from_rating else ""
    return " · ".join(filter(None, (ban_in_force(player), barred)))


def moves_of_rating(moved: dict[str, int]) -> str:
    each = ({"points": points, "game": _(RULESETS[game].name)} for game, points in moved.items())
    return ", ".join(_("%(points)+d in %(game)s") % values for values in each)


def _sign(sign: Sign) -> str:
    match sign:
        case Sign.ONE_SIDED:
            return _("Beat one opponent in %(count)d of their %(of)d rated matches.")
        case Sign.GIFTS_FROM_ONE:
            return _("One opponent quickly gave up %(count)d of their %(of)d rated matches.")
        case Sign.GIFTS_FROM_ALL:
            return _("Opponents quickly gave up %(count)d of this player's %(of)d rated matches.")


def flag_of(case: Case) -> str:
    if case.is_of_farming:
        signs = case.flag_values["signs"].items()
        return " ".join(_sign(Sign(sign)) % values for sign, values in signs)
    if case.flag == Flag.HINDSIGHT:
        held = _("Held back: it passed up the coach's moves, and did better than should follow.")
        shared = _("Another player had opened the deal in the same browser.")
        return f"{held} {shared}" if case.flag_values["shared"] else held
    if case.flag != Flag.PAR:
        return ""
    return str(_("A first attempt of %(points)d, with Par at %(par)d.") % case.flag_values)


def _pattern(act: Act, values: RulingValues) -> str:
    account = values.get("has_account")
    match act:
        case Act.HIDE if not values["points"]:
            return _("Your match won on %(day)s was hidden from the boards.")
        case Act.RESTORE if not values["points"]:
            return _("Your match won on %(day)s was restored to the boards.")
        case Act.HIDE:
            return _("Your %(points)d-point hand of %(day)s was hidden from the boards.")
        case Act.RESTORE:
            return _("Your %(points)d-point hand of %(day)s was restored to the boards.")
        case Act.BAN if values["until"] == FOR_GOOD.isoformat():
            return _("You are banned from the leaderboards for good.")
        case Act.BAN:
            return _("You are banned from the leaderboards until %(time)s.")
        case Act.LIFT:
            return _("Your ban from the leaderboards was lifted.")
        case Act.RESET_NAME if account:
            return _(
                "Your name was changed from %(name)s to %(new_name)s. "
                "You can sign in with either, until you choose another."
            )
        case Act.RESET_NAME:
            return _("Your name was changed from %(name)s to %(new_name)s.")
        case Act.RESTORE_NAME if account:
            return _("Your name is %(name)s again, and you sign in with it.")
        case Act.RESTORE_NAME:
            return _("Your name is %(name)s again.")
        case Act.ALLOW_NAME:
            return _("The name %(name)s is no longer barred.")
        case Act.BAR_NAME:
            return _("The name %(name)s is barred.")
        case Act.HIDE_TITLE if values.get("chat"):
            return _("Your line “%(name)s” was hidden from a chat.")
        case Act.RESTORE_TITLE if values.get("chat"):
            return _("Your line “%(name)s” was restored to its chat.")
        case Act.DISMISS | Act.REOPEN if values.get("chat"):
            return _("Chat: %(name)s")
        case Act.HIDE_TITLE:
            return _("The name “%(name)s” and its description were hidden.")
        case Act.RESTORE_TITLE:
            return _("The name “%(name)s” and its description were restored.")
        case Act.DISMISS | Act.REOPEN if "title" in values:
            return _("Title: %(name)s")
        case Act.CLEAR:
            return _("Your result that was waiting for a check is now in its ranking.")
        case Act.KEEP_OFF:
            return _("A moderator has checked your result, and it stays out of its ranking.")
        case Act.BAR_RATED:
            return _("You are barred from rated play. You can still play unrated.")
        case Act.ALLOW_RATED:
            return _("Your bar from rated play was lifted.")
        case Act.REFUND if values["moved"]:
            return _("Rating points that you won from other players were cancelled: %(moved)s.")
        case Act.REFUND:
            return _("Rating points that other players lost to you were returned to them.")
        case Act.UNDO_REFUND if values["moved"]:
            return _("Your cancelled rating points were restored: %(moved)s.")
        case Act.UNDO_REFUND:
            return _("The refund of rating points that other players lost to you was cancelled.")
        case Act.REPAY:
            return _("Rating points that you lost were returned to you: %(moved)s.")
        case Act.UNDO_REPAY:
            return _("A refund of your rating points was cancelled: %(moved)s.")
        case Act.DISMISS | Act.REOPEN if values.get("farming"):
            return _("Rated wins: %(name)s")
        case Act.DISMISS | Act.REOPEN if "name" in values:
            return _("Name: %(name)s")
        case Act.DISMISS | Act.REOPEN:
            dated = "won_at" in values
            return (
                _("The %(points)d-point hand of %(day)s")
                if dated
                else _("A hand of %(points)d points")
            )


def sentence(ruling: Ruling) -> str:
    """What the player is told; or, of a report, its target."""
    values: RulingValues = ruling.values
    words = dict(values)
    if won_at := values.get("won_at"):
        words["day"] = date_format(datetime.fromisoformat(won_at), _("j F Y"))
    if until := values.get("until"):
        words["time"] = moment(datetime.fromisoformat(until))
    words["moved"] = moves_of_rating(values.get("moved", {}))
    return _pattern(Act(ruling.act), values) % words
