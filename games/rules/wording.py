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
RANK_PLURALS = {
    "A": gettext_noop("aces"),
    "J": gettext_noop("jacks"),
    "Q": gettext_noop("queens"),
    "K": gettext_noop("kings"),
}
# Whole, as the words around a rank depend on it in some languages.
_CARD_NAMES = {
    "A": gettext_noop("ace of %(suit)s"),
    "J": gettext_noop("jack of %(suit)s"),
    "Q": gettext_noop("queen of %(suit)s"),
    "K": gettext_noop("king of %(suit)s"),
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
    name = words.gettext(_CARD_NAMES.get(card[0], gettext_noop("%(rank)s of %(suit)s")))
    return name % {"rank": rank, "suit": suit}


def rank_plural(rank: str, words: Translator = ENGLISH) -> str:
    if rank in RANK_PLURALS:
        return words.gettext(RANK_PLURALS[rank])
    return words.gettext("%(number)ss") % {"number": RANK_NAMES[rank]}
