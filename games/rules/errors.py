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

    # Moves of several steps
    STANDS_ALONE = _("A draw from the stock, or a discard, is a move of its own.")
    BELOW_MINIMUM = _("Your first meld must be worth %(minimum)d, and this is worth %(worth)d.")
    SAY_HOW_TO_LAY = _("To take the %(card)s, lay it in the same move.")
    CHOOSE_A_WAY = _("That card can free the joker, or join it. Choose which.")

    # Canasta
    NOT_A_CANASTA_MELD = _("A meld is three or more cards of one rank. Twos and jokers are wild.")
    TWO_NATURALS = _("A meld needs at least two cards that are not wild.")
    TOO_MANY_WILDS = _("A meld holds at most three wild cards.")
    WILDS_ARE_UNNAMED = _("In Canasta a wild card is laid without naming a card.")
    THREES_TAKE_NO_WILD = _("Black threes are melded with no wild card.")
    THREES_GO_OUT = _("Black threes are melded only as you go out.")
    ONE_MELD_A_RANK = _("Your side has a meld of that rank. Add the cards to it.")
    NOT_YOUR_MELD = _("You can add only to your own side's melds.")
    PILE_IS_STOPPED = _("Nobody takes a pile with a wild card or a three on top.")
    FROZEN = _("The pile is frozen: you need two cards of its top card's rank.")
    FROZEN_UNTIL_OPEN = _("Until your side melds, the pile takes two cards of its top card's rank.")
    NO_OPENING_WITH = _("With the %(card)s you have no first meld worth %(minimum)d.")
    CANASTA_IS_CLOSED = _("At this table the pile cannot be taken onto a finished canasta.")
    KEEP_TWO = _("Keep two cards until your side has a canasta.")
    KEEP_TWO_UNTIL_TWO = _("Keep two cards until your side has two canastas.")
    MUST_TAKE_PILE = _("The stock is empty and the %(card)s fits your meld, so take the pile.")

    # Rommé and Rami
    SUIT_REPEATED = _("The cards of a set are all of different suits.")
    JOKERS_OUTNUMBER = _("A meld may not have more jokers than other cards.")
    JOKERS_SIDE_BY_SIDE = _("Two jokers may not lie side by side in a run.")
    ONE_JOKER = _("A meld holds one joker at most.")
    NEEDS_CLEAN_RUN = _("To open, one of your melds must be a run with no joker.")
    OPEN_FIRST = _("Open with melds of your own before you lay off or swap.")
    CANNOT_OPEN_WITH = _("You can take the %(card)s only if you can open with it.")
    ONE_CARD_DRAWS_STOCK = _("With one card in hand, you draw from the stock.")
    FREES_NO_JOKER = _("The %(card)s frees no joker in that meld.")
    LAY_THE_JOKER = _("Now lay the joker that you freed, in a meld or a lay-off.")
    KEEP_ONE = _("You go out by discarding, so keep a card.")
    JOKER_GOES_LAST = _("You may discard a joker only when you can discard nothing else.")

    # Notation
    SWAP_WHAT = _("A swap takes one card, and the number of a meld.")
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
