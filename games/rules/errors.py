"""What the rules refuse. Each message is a sentence fit to show a player."""


class RulesError(ValueError):
    pass


class Malformed(RulesError):
    """The text is no card, move or record at all."""


class IllegalMove(RulesError):
    """The move is well formed, but not allowed now."""


def quoted(value: object) -> str:
    """Someone's input, cut short enough to repeat in a message."""
    text = str(value)
    return repr(text if len(text) <= 24 else text[:24] + "…")
