"""Why a table refuses."""

from django.utils.translation import gettext_noop

from games.players.refusals import Reason


class TableReason(Reason):
    CLOSED = gettext_noop("This table has closed.")
    MOVED_ON = gettext_noop("The table had already moved on, so here it is as it stands.")
    WATCHING = gettext_noop("You are watching this table, not sitting at it.")

    NOT_DEALT = gettext_noop("The cards haven't been dealt yet.")
    HAND_OVER = gettext_noop("The hand is over.")
    HAND_NOT_OVER = gettext_noop("This hand isn't over yet.")
    MATCH_OVER = gettext_noop("That match is already over.")
    MATCH_NOT_OVER = gettext_noop("This match isn't over yet.")
    SEAT_KEPT = gettext_noop("A bot is keeping your seat. Take it back first.")
    PAUSED = gettext_noop("The match is paused. Anyone at the table can go on with it.")
    NO_PAUSING = gettext_noop("Only an unrated match between friends can be paused, by a player.")
    CLOCK_IS_THE_HOSTS = gettext_noop("Only the host can change the clock, between hands.")
    NO_SUCH_CLOCK = gettext_noop("That isn't one of the clocks on offer.")
    NOT_YOUR_TURN = gettext_noop("It isn't your turn.")
    NO_SIGNALS = gettext_noop("In a rated hand, partners may not chat or take cards back.")
    SEAT_IS_TAKEN = gettext_noop("Only the host can change places with another person.")
    NOTHING_TO_TAKE_BACK = gettext_noop("Only this turn's melds and lay-offs can be taken back.")
    NOTHING_TO_GROUP = gettext_noop("Select the cards to group first.")
    BAD_CUT = gettext_noop("A cut is one line of up to %(most)d characters.")
    NO_HINTS = gettext_noop(
        "There are no hints in a ranked Daily, a tournament or the lesson, or against people."
    )
    HINT_FAILED = gettext_noop("The coach has no hint to give here. Nothing was changed.")
    NOT_IN_LESSON = gettext_noop("Not just yet.")
    NO_RESIGNING = gettext_noop("Only a match between people can be resigned.")
    NO_REMATCH = gettext_noop("A tournament's game has no rematch.")
    OUT_OF_MATCH = gettext_noop("You are already out of this match.")
    RESIGNED = gettext_noop("You have given this match up.")

    TOO_MANY_TABLES = gettext_noop("You can sit at %(most)d live tables at once. Leave one first.")
    BEGUN = gettext_noop("This game has begun, but you are welcome to watch.")
    FULL = gettext_noop("The last seat has just been taken, but you are welcome to watch.")
    REMOVED = gettext_noop("The host has removed you from this table.")
    REMOVED_FROM_CLUB = gettext_noop("You were removed from this table's club.")
    # It names no cause, as a player is never told that they are blocked.
    NOT_FOR_YOU = gettext_noop("You can't sit at this table, but you are welcome to watch.")
    SIGNED_OUT = gettext_noop("You are signed out. If this is your table, sign in to play on.")
    IN_TIMED_GAME = gettext_noop("Your clock is running at another table. Finish that game first.")
    OTHER_IN_TIMED_GAME = gettext_noop(
        "Someone here is in a timed game at another table. Try again when that is over."
    )
    RESERVED = gettext_noop("This seat is kept for the player who was challenged.")
    NO_CHALLENGE = gettext_noop("That challenge is no longer waiting for you.")
    ACCOUNTS_ONLY = gettext_noop("A rated match is for accounts. Sign in, or sign up, to sit.")
    BARRED = gettext_noop("You are barred from rated play.")
    NOT_FOR_BOTS = gettext_noop(
        "A bot account plays no Daily, quick match, rated match or tournament."
    )
    PEOPLE_ONLY = gettext_noop("No bot plays in this match, so every seat needs a person.")
    ALREADY_BEGUN = gettext_noop("The game has already begun.")
    HOST_ONLY = gettext_noop("Only the host can do that.")
    NOBODY_TO_REMOVE = gettext_noop("There is nobody to remove from that seat.")
    NOT_GONE = gettext_noop("A bot can stand in only for a player who has been gone a while.")
    EVERYONE_HERE = gettext_noop("Everyone is still here, so ask for a rematch.")
    NO_SUCH_PHRASE = gettext_noop("That isn't one of this table's phrases.")

    DAILY_STILL_SECRET = gettext_noop(
        "Others are still playing this daily deal. It opens an hour after its day ends."
    )
    DUPLICATE_STILL_SECRET = gettext_noop("This deal stays secret until its tournament ends.")
    PRIVATE_HAND = gettext_noop(
        "This hand was played at a private table, and its players haven't shared it."
    )
    NOT_YOUR_HAND = gettext_noop("Only someone who played this hand can do that.")
