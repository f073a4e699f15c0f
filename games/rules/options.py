"""What a table may choose: house rules, and the match's own terms."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from games.rules.errors import Fault, Malformed, quoted
from games.rules.wording import ENGLISH, Translator
from games.rules.wording import gettext_noop as _

OptionValue = bool | int | str | None


@dataclass(frozen=True, slots=True, eq=False)
class Option:
    name: str
    label: str
    phrases: Mapping[OptionValue, str]  # for each value, the usual one first
    match_choice: bool = False  # it changes no hand, and so stays out of the record
    ends_match: bool = False  # `Variant.match_phrase` tells it

    @property
    def values(self) -> tuple[OptionValue, ...]:
        return tuple(self.phrases)

    @property
    def usual(self) -> OptionValue:
        return self.values[0]

    def phrase(self, value: OptionValue, words: Translator = ENGLISH) -> str:
        return words.gettext(self.phrases[value])

    def check(self, value: object) -> None:
        # By type too, as JSON's 0 is not its false.
        if not any(type(value) is type(each) and value == each for each in self.values):
            raise self._refusal(value)

    def parse(self, text: str) -> OptionValue:
        """The value that a form or a command line spells so. Blank is the usual one."""
        typed = text.strip().lower()
        for value in self.values:
            if typed in ("", as_text(value)):
                return value
        raise self._refusal(text)

    def _refusal(self, value: object) -> Malformed:
        known = ", ".join(as_text(each) for each in self.values if each is not None)
        return Malformed(Fault.NO_SUCH_VALUE, option=self.name, values=known, value=quoted(value))


def as_text(value: OptionValue) -> str:
    """As in JSON, without quotes, and blank for a value that is left out."""
    return "" if value is None else json.dumps(value).strip('"')


HANDS = Option(
    "hands",
    _("Match length"),
    {
        None: _("to the target"),
        1: _("1 hand"),
        2: _("2 hands"),
        3: _("3 hands"),
        4: _("4 hands"),
        5: _("5 hands"),
        6: _("6 hands"),
        10: _("10 hands"),
    },
    match_choice=True,
    ends_match=True,
)
