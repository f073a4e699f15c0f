"""The coach of the gin games."""

from games.bots.advice import Option
from games.bots.gin.shapes import WHOLE_DECK, after_discard, melders
from games.rules import moves
from games.rules.cards import BIT, Cards, card_name, to_mask
from games.rules.melds import mask_deadwood, suit_table
from games.rules.moves import Action, Move
from games.rules.views import GinView


def appraise(view: GinView, also: Move | None = None) -> list[Option]:
    hand, table = to_mask(view.hand), suit_table(view.rules.longest_run)
    unseen = WHOLE_DECK ^ hand ^ to_mask(view.pile)

    def worth(move: Move) -> float:
        kept = hand ^ to_mask(move.cards)
        if move.action is Action.KNOCK:
            return 40.0 - mask_deadwood(kept, table)
        if move.action is Action.DISCARD:
            return 0.7 * (melders(kept) & unseen).bit_count() - mask_deadwood(kept, table)
        if move == moves.DRAW_DISCARD:
            upcard = BIT[view.pile[-1]]
            gain = mask_deadwood(hand, table) - after_discard(hand | upcard, table, upcard)
            return gain - 0.5 if melders(hand) & upcard else -1.0
        return 0.0

    return sorted((Option(move, worth(move)) for move in view.legal), key=lambda o: -o.worth)


def explain(view: GinView, better: Move, played: Move | None = None) -> str:
    if better.cards:
        return f"The {card_name(better.cards[0])} does least for your hand."
    return "This does most to lower your deadwood."


def strength(hand: Cards, view: GinView) -> float:
    return -mask_deadwood(to_mask(hand), suit_table(view.rules.longest_run))
