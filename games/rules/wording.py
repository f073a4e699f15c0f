"""Words for codes. The rules know no Django, so whoever shows a message brings the translator."""

from gettext import NullTranslations
from typing import Protocol


class Translator(Protocol):
    """`django.utils.translation` is one."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


ENGLISH: Translator = NullTranslations()


def gettext_noop(message: str) -> str:
    """Marks a message for the catalogue. It is translated when it is shown."""
    return message


RANK_NAMES = {
    "A": gettext_noop("ace"),
    **{rank: rank for rank in "23456789"},
    "T": "10",
    "J": gettext_noop("jack"),
    "Q": gettext_noop("queen"),
    "K": gettext_noop("king"),
}
SUIT_NAMES = {
    "C": gettext_noop("clubs"),
    "D": gettext_noop("diamonds"),
    "H": gettext_noop("hearts"),
    "S": gettext_noop("spades"),
}


def card_name(card: str, words: Translator = ENGLISH) -> str:
    if card == "JK":
        return words.gettext("joker")
    if card.startswith("JK="):
        return words.gettext("joker as the %(card)s") % {"card": card_name(card[3:], words)}
    rank, suit = words.gettext(RANK_NAMES[card[0]]), words.gettext(SUIT_NAMES[card[1]])
    return words.gettext("%(rank)s of %(suit)s") % {"rank": rank, "suit": suit}
