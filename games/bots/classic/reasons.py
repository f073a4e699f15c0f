"""Sentences that say, in card terms, why one Classic move beats another."""

from games.bots.classic.layouts import (
    completing,
    goes_out,
    layouts,
    openings,
    rummy_is_on,
    table_of,
)
from games.bots.classic.memory import Memory
from games.rules.cards import RANK_NAMES, SUIT_NAMES, VALUE, Card, Cards, card_name, total, without
from games.rules.classic_melds import as_meld, melds_in
from games.rules.melds import is_set
from games.rules.moves import Action, Move
from games.rules.views import ClassicView

WANTED = 0.1  # a gap this wide in the chance of feeding the next player is worth a word


def draw_reason(view: ClassicView, better: Move) -> str:
    upcard, table = view.pile[-1], table_of(view)
    name, hand = _the(upcard).capitalize(), (*view.hand, upcard)
    use = _use(upcard, hand, view)
    if better.action is Action.DRAW_DISCARD:
        if goes_out(hand, table):
            return f"{name} lets you go out this turn."
        if use:
            return f"{name} {use}."
        memory = Memory(view)
        now = _live_draws(view.hand, memory)
        then = max(_live_draws(without(hand, [card]), memory) for card in view.hand)
        if then > now:
            return f"{name} takes you from {_draws(now)} to {then}."
        return f"{name} does as much for your hand as an unseen card is likely to."
    live = _draws(_live_draws(view.hand, Memory(view)))
    if use:
        return f"{name} {use}, but the stock is likelier to bring you near going out: {live}."
    return f"{name} gives you no meld or lay-off to play, and your hand has {live}."


def laying_reason(view: ClassicView, better: Move, played: Move | None) -> str:
    table = table_of(view)
    if better.meld:
        doing = f"Laying off {_the(better.cards[0])} on {_meld_name(table[better.meld - 1])}"
    else:
        doing = f"Melding {_meld_name(better.cards)}"
    after = layouts(view.hand, table)[0].onward[_as_listed(better)]
    if goes_out(after.kept, after.table):
        double = "" if view.to_move in view.opened else ", for Rummy and double points"
        return f"{doing} lets you go out this turn{double}."
    if played and played.action is Action.DISCARD and played.cards[0] in better.cards:
        return f"{doing} puts {_the(played.cards[0])} to use, and discarding it gives that up."
    if played and played.action is not Action.DISCARD:
        other = layouts(view.hand, table)[0].onward[_as_listed(played)]
        left, instead = (
            _count(len(layouts(way.kept, way.table)[-1].kept) - 1, "card") for way in (after, other)
        )
        if left != instead:
            return f"{doing} can leave you {left} after the discard; your move, {instead}."
        return f"{doing} leaves the cards that are easier to play out."
    return f"{doing} takes {_count(total(better.cards), 'point')} out of your hand; {_race(view)}."


def discard_reason(view: ClassicView, card: Card, played: Move | None) -> str:
    if len(view.hand) == 1:
        return f"Discarding {_the(card)} takes you out."
    if played and played.action is Action.DISCARD:
        return _against_discard(view, card, played.cards[0])
    memory = Memory(view)
    keeps = f"Discarding {_the(card)} keeps {_draws_without(card, memory)}"
    if len(layouts(view.hand, table_of(view))) == 1:
        return f"{keeps} and sheds {_count(VALUE[card], 'point')}."
    if rummy_is_on(view):
        return f"{keeps}, and laying nothing yet keeps Rummy, for double points, within reach."
    return f"{keeps}; laying more now would make it harder for you to go out first."


def _against_discard(view: ClassicView, card: Card, thrown: Card) -> str:
    memory = Memory(view)
    better, worse = _the(card), _the(thrown)
    if thrown in memory.fitting and view.hand_sizes[memory.rivals[0]] == 1:
        return f"The next player, down to one card, can lay off {worse} and go out."
    if (use := _use(thrown, view.hand, view)) and not _use(card, view.hand, view):
        return f"{worse.capitalize()} {use}; {better} was the card to spare."
    kept, instead = (_live_draws(without(view.hand, [each]), memory) for each in (card, thrown))
    if kept > instead:
        return f"Discarding {better} keeps {_draws(kept)}; {worse} keeps {instead or 'none'}."
    if memory.wanted(thrown) > memory.wanted(card) + WANTED:
        return f"The next player is likelier to meld {worse} than {better}."
    if VALUE[card] > VALUE[thrown]:
        return f"If someone goes out, {better} costs you {VALUE[card]}; {worse}, {VALUE[thrown]}."
    return f"Keeping {worse} leaves you a better chance of going out first than {better} does."


def _use(card: Card, hand: Cards, view: ClassicView) -> str:
    """What one of the hand's cards is good for right now, if anything."""
    if melds := [meld for meld in melds_in(hand) if card in meld and len(meld) < len(hand)]:
        return f"makes {_meld_name(max(melds, key=len))}"
    for meld in table_of(view):
        if card in openings((meld,)):
            return f"can be laid off on {_meld_name(meld)}"
    return ""


def _live_draws(hand: Cards, memory: Memory) -> int:
    """The cards that may yet be in the stock, and would make a meld or a lay-off."""
    useful = set(memory.fitting)
    if len(hand) > 2:  # a smaller hand would have nothing left to discard
        useful |= completing(hand)
    if memory.stock:
        return sum(card in useful for card in memory.stock)
    return sum(memory.unseen[card] for card in useful)


def _draws_without(card: Card, memory: Memory) -> str:
    return _draws(_live_draws(without(memory.view.hand, [card]), memory))


def _race(view: ClassicView) -> str:
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.to_move)
    return f"the smallest other hand has {_count(fewest, 'card')}"


def _as_listed(move: Move) -> Move:
    return Move(move.action, as_meld(move.cards) or move.cards, move.meld)


def _meld_name(held: Cards) -> str:
    meld = as_meld(held) or held
    first, last = RANK_NAMES[meld[0][0]], RANK_NAMES[meld[-1][0]]
    if is_set(meld):
        return f"the set of {first}s"
    return f"the run from {first} to {last} of {SUIT_NAMES[meld[0][1]]}"


def _the(card: Card) -> str:
    return f"the {card_name(card)}"


def _draws(number: int) -> str:
    return _count(number, "live draw")


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"
