"""Why a tournament refuses."""

from django.utils.translation import gettext_noop

from games.players.refusals import Reason


class TournamentReason(Reason):
    NO_SUCH_TOURNAMENT = gettext_noop(
        "This tournament is not here. Its club may have closed, or be for its members only."
    )
    FULL = gettext_noop("This tournament is full: it has %(most)d players.")
    TOO_LATE = gettext_noop("It is too late to join this tournament.")
    WAS_REMOVED = gettext_noop("An organiser has removed you from this tournament.")
    ACCOUNTS_ONLY = gettext_noop(
        "A rated tournament is for accounts. Sign in, or sign up, to join."
    )
    BARRED = gettext_noop("You are barred from rated play.")
    BANNED = gettext_noop("The weekly duplicate is a public board, and you are banned from those.")
    TOO_FEW = gettext_noop("It takes at least %(fewest)d players to start.")
    OVER = gettext_noop("This tournament is over.")
    NOT_STARTED = gettext_noop("This tournament has not started.")
    NO_RESULTS = gettext_noop("Results and hands open when the tournament has finished.")
