"""Why a club refuses."""

from django.utils.translation import gettext_noop

from games.players.refusals import Reason


class ClubReason(Reason):
    OWNER_ONLY = gettext_noop("Only the club's owner can do that.")
    ORGANISER_ONLY = gettext_noop("Only an organiser can do that.")
    MEMBERS_ONLY = gettext_noop("That is for the club's members. Join the club first.")
    CLUB_FULL = gettext_noop("This club is full: it has %(most)d members and applicants.")
    NOT_WELCOME = gettext_noop("You were removed from this club. Only an organiser can let you in.")
    TURNED_DOWN = gettext_noop(
        "Your request to join was turned down. Only an organiser can let you in."
    )
    TOURNAMENT_UNDER_WAY = gettext_noop("A tournament of the club's is under way. Cancel it first.")
    HAND_ON_FIRST = gettext_noop("Hand the club on, or close it, before you leave.")
    NEEDS_AN_ACCOUNT = gettext_noop("A guest can be a member, but not an organiser or the owner.")
    MEMBER_CHANGED = gettext_noop("That player's place in the club has changed meanwhile.")
    NAME_TAKEN = gettext_noop("Someone in this club already goes by that name.")
    ONLY_FRIENDS_TABLES = gettext_noop("Only a player at a friends' table can keep it.")
    NO_SUCH_ACTION = gettext_noop("That isn't one of this page's buttons.")
