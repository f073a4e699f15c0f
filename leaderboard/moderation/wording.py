"""Log entries, flags and bans as sentences, in the language of whoever reads them."""

from datetime import datetime

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.players.models import FOR_GOOD, Player
from leaderboard.models import Act, Case, Ruling, RulingValues
from leaderboard.moderation.reports import Flag


def moment(time: datetime) -> str:
    return _("%(time)s UTC") % {"time": date_format(time, "j F Y, H:i")}


def ban_in_force(player: Player) -> str:
    if not player.banned_until or not player.is_banned:
        return ""
    if player.is_banned_for_good:
        return _("Banned for good")
    return _("Banned until %(time)s") % {"time": moment(player.banned_until)}


def flag_of(case: Case) -> str:
    if case.flag != Flag.PAR:
        return case.flag
    return str(_("A first attempt of %(points)d, with Par at %(par)d.") % case.flag_values)


def _pattern(act: Act, values: RulingValues) -> str:
    account = values.get("has_account")
    match act:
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
            return _("The name %(name)s is barred again.")
        case Act.DISMISS | Act.REOPEN:
            return (
                _("Name: %(name)s")
                if "name" in values
                else _("The %(points)d-point hand of %(day)s")
            )


def sentence(ruling: Ruling) -> str:
    """What the player is told; or, of a report, its target."""
    if ruling.detail:
        return ruling.detail
    values: RulingValues = ruling.values
    words = dict(values)
    if won_at := values.get("won_at"):
        words["day"] = date_format(datetime.fromisoformat(won_at), "j F Y")
    if until := values.get("until"):
        words["time"] = moment(datetime.fromisoformat(until))
    return _pattern(Act(ruling.act), values) % words
