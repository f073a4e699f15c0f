"""What the rules refuse: a code and its values, which become a sentence when they are shown."""

from enum import Enum

from games.rules.wording import ENGLISH, Translator, card_name
from games.rules.wording import gettext_noop as _


class Fault(Enum):
    # Any game
    HAND_OVER = _("The hand is over.")
    ALREADY_DRAWN = _("You have already drawn this turn.")
    DRAW_FIRST = _("Draw a card first.")
    NOT_HELD = _("You don't hold the %(card)s.")
    PLAYED_TWICE = _("You can't play the same %(card)s twice.")
    JUST_TAKEN = _("You can't discard the card you just took.")
    NOT_IN_THIS_GAME = _("This game has no such move.")
    TOP_CARD_ONLY = _("In this game you can take only the top card of the pile.")

    # Gin
    UPCARD_ON_OFFER = _("Take the first upcard or pass before anyone draws from the stock.")
    UPCARD_PASSED = _("You both passed that card, so draw from the stock.")
    NOTHING_TO_PASS = _("You can pass only when the first upcard is on offer.")
    MELDS_STAY_IN_HAND = _("In gin, melds stay in your hand until someone knocks.")
    KNOCK_KEEPS_ALL = _("In Arcade Gin you knock holding all eleven cards, with no discard.")
    KNOCK_NEEDS_CARD = _("Choose a card to knock with: only big gin keeps all eleven.")
    ACE_ALLOWS_GIN_ONLY = _("The first upcard was an ace, so only gin ends this hand.")
    STRAIGHT_GIN = _("This table plays straight gin, so only gin ends a hand.")
    NO_BIG_GIN = _("This table plays without big gin: choose a card to knock with.")
    TOO_MUCH_DEADWOOD = _("Knocking takes deadwood of %(limit)d or less, and yours is %(left)d.")

    # Classic
    NO_KNOCKING = _("There is no knocking in Classic Rummy: play out all your cards.")
    NO_PASSING = _("There is no passing in Classic Rummy.")
    NOT_A_MELD = _(
        "A meld is three or four cards of one rank, or three or more in a row in one suit."
    )
    NO_SUCH_MELD = _("There is no meld %(number)d on the table.")
    DOES_NOT_FIT = _("The %(card)s doesn't fit that meld.")
    KEEP_A_DISCARD = _(
        "At this table you go out by discarding, so keep a card. "
        "The house rule “Going out” sets that."
    )
    DO_NOT_FIT = _("Those cards don't fit that meld.")
    JOKER_STAYS = _("In this game a joker stays where it is laid, and cannot be swapped.")
    ACE_IS_LOW = _("At this table an ace is only low. The house rule “Aces in runs” sets that.")
    NAME_THE_JOKER = _("Say which card the joker stands for.")
    MELD_FIRST = _(
        "At this table you must meld before you lay off. The house rule “Laying off” sets that."
    )

    # Rummy 500
    PILE_DEPTH = _("Take at least one card from the pile, and no more than the %(size)d it holds.")
    CANNOT_LAY_BURIED = _("You can take the %(card)s only if you can lay it at once.")
    CANNOT_LAY_TOP = _(
        "At this table you take the top card only to lay it at once. "
        "The house rule “Taking the top discard” sets that."
    )
    LAY_BURIED_FIRST = _("Lay the %(card)s first, in a meld or a lay-off.")

    LAY_BURIED_WITH = _(
        "Lay off the %(card)s together with the %(cards)s: select them all, then tap the run."
    )
    # Indian
    JOKER_ON_PILE = _("A discarded joker can't be taken.")
    DROP_BEFORE_DRAWING = _("You can drop only instead of drawing.")
    NOTHING_IS_LAID = _("In Indian Rummy, melds stay in your hand until someone declares.")
    NEEDS_PURE_SEQUENCE = _("To declare you need a pure sequence, with no joker standing in.")
    NEEDS_SECOND_SEQUENCE = _("To declare you need a second sequence.")
    CARDS_UNMELDED = _("To declare, all 13 cards must meld. Cards left over: %(count)d.")

    # Notation
    NOT_A_NAMED_JOKER = _("%(text)s is not a joker and the card it stands for, like JK=4C.")
    DECLARE_WITH_ONE = _("Choose one card to discard as you declare.")
    NOT_A_CARD = _("%(text)s is not a card. Write rank then suit, like KS or 10H.")
    NOT_A_MOVE = _("%(text)s is not a move.")
    NO_MOVE = _("No move was given.")
    MOVE_TOO_LONG = _("A move is at most %(limit)d characters long.")
    DRAW_FROM_WHERE = _("Say where to draw from: the stock or the discard.")
    DISCARD_ONE = _("Choose one card to discard.")
    KNOCK_WITH_ONE = _("A knock discards one card at most.")
    MELD_WHAT = _("Choose the cards to meld.")
    LAY_OFF_WHAT = _("A lay-off takes one card or more, and the number of a meld.")
    NO_SUCH_OPTION = _("This game has no house rule %(option)s.")
    NO_SUCH_VALUE = _("The option %(option)s is one of %(values)s, and not %(value)s.")


class RulesError(ValueError):
    """Plain text in place of a Fault is for the command line, which is never translated."""

    def __init__(self, fault: Fault | str = "", **values: object) -> None:
        self.fault, self.values = fault, values
        super().__init__(self.sentence())

    @property
    def code(self) -> str:
        return self.fault.name.lower() if isinstance(self.fault, Fault) else "invalid"

    def sentence(self, words: Translator = ENGLISH) -> str:
        if not isinstance(self.fault, Fault):
            return str(self.fault)
        named = (
            {"card": card_name(str(self.values["card"]), words)} if "card" in self.values else {}
        )
        if isinstance(cards := self.values.get("cards"), tuple):
            named["cards"] = ", ".join(card_name(card, words) for card in cards)
        return words.gettext(self.fault.value) % (self.values | named)


class Malformed(RulesError):
    """The text is no card, move or record at all."""


class IllegalMove(RulesError):
    """The move is well formed, but not allowed now."""


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    text = str(value)
    return repr(text if len(text) <= 24 else text[:24] + "…")
