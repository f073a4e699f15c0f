"""Tables at their most crowded, and the check that all their text can be read."""

from pathlib import Path

from games.play.models import Seat
from games.players.models import Player
from tests.visitors import Visitor, bot_move, friends

# The body of a function.
ILLEGIBLE = Path(__file__).with_name("legibility.js").read_text()
SCREENS = [(375, 553), (375, 667), (360, 740), (667, 375), (844, 340), (820, 1180), (1440, 900)]


def late_in_a_hand(rules, players, turns):
    """With a card drawn and a hint taken. Hands that end sooner are passed over."""
    visitor = Visitor()
    visitor.start("/new/", rules=rules, players=players)
    while visitor.phase != "discard" or visitor.table_state.cards.turns < turns:
        visitor.act("next") if visitor.phase == "over" else visitor.move(bot_move(visitor.url))
    visitor.act("hint")
    return visitor


def with_a_large_hand():
    """In Canasta, where the other player lays all that it can."""
    host, guest = friends(rules="canasta", players=2, clock=0, canastas=2)
    while len(host.hand) < 30:
        state = host.table_state.cards
        if state.result:
            return with_a_large_hand()
        mover = (host, guest)[state.to_move]
        mover.look()
        hoards = f"discard {state.held[0]}" if mover.phase == "discard" else "draw stock"
        mover.move(hoards if mover is host else bot_move(host.url, "expert"))
    return host


def after_a_match(rules, players, **terms):
    visitor = Visitor()
    visitor.start("/new/", rules=rules, players=players, **terms)
    visitor.play_out()
    while not visitor.table_state.match.ending:
        visitor.act("next")
        visitor.play_out()
    return visitor


def in_a_lesson(rules):
    visitor = Visitor()
    visitor.start("/learn/", rules=rules)
    return visitor


def with_a_leaver():
    host, leaver, *_ = friends(4, rules="rummy500", players=4, clock=120)
    Player.objects.get(pk=leaver.player.pk).rename("Bartholomew Smythe")
    leaver.post(f"{leaver.url}leave/")
    assert Seat.objects.filter(away=True).exists()
    return host


def invited():
    return friends(2, start=False, rules="classic", players=6)[0]


TABLES = {
    "gin": lambda: late_in_a_hand("oklahoma", 2, 4),
    "classic-6": lambda: late_in_a_hand("classic", 6, 24),
    "rummy500-2": lambda: late_in_a_hand("rummy500", 2, 14),
    "rummy500-6": lambda: late_in_a_hand("rummy500", 6, 30),
    "indian-4": lambda: late_in_a_hand("indian", 4, 4),
    "canasta-4": lambda: late_in_a_hand("canasta", 4, 20),
    "romme-6": lambda: late_in_a_hand("romme", 6, 36),
    "indian-lesson": lambda: in_a_lesson("indian"),
    "rummy500-lesson": lambda: in_a_lesson("rummy500"),
    "leaver": with_a_leaver,
    "invitation": invited,
    "canasta-match": lambda: after_a_match("canasta", 4, hands=1),
    "gin-match": lambda: after_a_match("gin", 2),
    "classic-match": lambda: after_a_match("classic", 6, hands=2),
}
