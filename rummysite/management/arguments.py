"""What `arena` and `bot` read from the command line."""

import shlex
import shutil

from django.core.management import CommandError

from games.bots.arena import Strategy
from games.bots.families import bot_family_of
from games.bots.programs import Program
from games.bots.roster import BOTS
from games.rules.errors import Malformed, quoted
from games.rules.variant import Variant

EXEC = "exec:"

MOST_SECONDS = 3600


def with_typed_options(rules: Variant, typed: list[str]) -> Variant:
    for text in typed:
        name, equals, value = text.lower().partition("=")
        if not equals:
            raise CommandError(f"Write an option as NAME=VALUE, not {text!r}.")
        try:
            option = rules.option(name.strip().replace("-", "_"))
            rules = rules.with_options({option.name: option.parse(value)})
        except Malformed as error:
            raise CommandError(str(error)) from None
    return rules


def tidy_name(typed: str) -> str:
    """A command keeps its letter case."""
    name = typed.strip()
    return EXEC + name[len(EXEC) :] if name.lower().startswith(EXEC) else name.lower()


def player_named(name: str, rules: Variant, seconds: float) -> Strategy | Program:
    if name.startswith(EXEC):
        try:
            command = shlex.split(name.removeprefix(EXEC))
        except ValueError as error:
            raise CommandError(f"The command {quoted(name)} cannot be read: {error}.") from None
        if not command or not shutil.which(command[0]):
            raise CommandError(f"{name!r} names no program that is there and executable.")
        return Program(tuple(command), seconds)
    if name not in BOTS:
        raise CommandError(f"{name!r} is none of {', '.join(BOTS)} and {EXEC}COMMAND.")
    if name not in (strategies := bot_family_of(rules).players_of(rules)):
        raise CommandError(f"The bot {name} does not play {rules.name}.")
    return strategies[name]
