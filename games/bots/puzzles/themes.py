"""What a decision is about. Puzzles and a player's mistakes share these kinds."""

from enum import StrEnum

from games.bots.advice import Claim
from games.bots.common_claims import NearTaken, Safer
from games.bots.melding.claims import GivesLayoff, GivesMeld, HandsOver
from games.rules.moves import Action, Move


class Theme(StrEnum):
    """The values are stored, and are in links."""

    DISCARD = "discard"
    SAFE_DISCARD = "safe-discard"
    UPCARD = "upcard"
    KNOCK = "knock"
    DEEP_DRAW = "deep-draw"
    DROP = "drop"
    LAYING = "laying"


def theme_of(better: Move, other: Move, reason: Claim | None) -> Theme:
    actions = {better.action, other.action}
    if Action.DROP in actions:
        return Theme.DROP
    if max(better.depth, other.depth) > 1:
        return Theme.DEEP_DRAW
    if Action.DRAW_DISCARD in actions:
        return Theme.UPCARD
    if actions & {Action.MELD, Action.LAYOFF, Action.DECLARE}:
        return Theme.LAYING
    if Action.KNOCK in actions:
        return Theme.KNOCK
    for_safety = isinstance(reason, Safer | NearTaken | GivesLayoff | GivesMeld | HandsOver)
    return Theme.SAFE_DISCARD if for_safety else Theme.DISCARD
