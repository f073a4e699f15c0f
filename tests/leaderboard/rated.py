"""Rated matches for the boards and the moderators."""

from contextlib import nullcontext
from io import StringIO
from unittest.mock import patch

from django.core.management import call_command
from django.utils import timezone

from games.play.models import Ending
from games.ratings.models import Rating
from games.ratings.signals import ratings_changed
from games.ratings.skill import PROVISIONAL_ABOVE
from tests.hands import stacked
from tests.ratings.pairs import take_a_turn, under_way
from tests.visitors import QUICK_LOSS, member

SURE = PROVISIONAL_ABOVE * 2 / 3  # a sigma
# After a turn each, the leader draws the ace of diamonds and can knock.
LATE_WIN = stacked(
    "3H 4H 5H 9C 9D 9S TS JS QS 2C", "AS 2D 4C 6D 8S TC JH QC KH KD", then="7C KS KC AD"
)


def established(name, mu, sigma=SURE, rules="arcade"):
    """A member who has just played, with a rating that no matches gave."""
    visitor = member(name)
    fields = {"rules_id": rules, "mu": mu, "sigma": sigma, "played_at": timezone.now()}
    ratings_changed.send(Rating, ratings=[visitor.player.ratings.create(**fields)], match=None)
    return visitor


def _seated(one, other):
    one.start("/new/", rules="arcade", company="friends", rated="on")
    other.look(one.url)
    other.act("sit")
    one.act("start")
    return [one, other]


def give_up(loser, winner, how="resign"):
    """After one turn each."""
    under_way(_seated(winner, loser))
    loser.act("resign") if how == "resign" else loser.post(f"{loser.url}leave/")


def play_out(winner, loser, decks):
    """A match of two hands."""
    decks.extend([LATE_WIN, QUICK_LOSS])
    under_way(_seated(winner, loser))
    winner.move("draw stock", "knock")
    for person in (winner, loser):
        person.look()
        person.act("next")
    take_a_turn(loser)
    winner.look()
    winner.move("draw stock", "knock")
    assert winner.table_state.match.ending == Ending.PLAYED_OUT


def verified():
    """A test is in a transaction already, so the command cannot begin its own."""
    with patch("rummysite.management.commands.verify.snapshot", nullcontext):
        call_command("verify", stdout=(said := StringIO()))
    return "Every result and score agrees" in said.getvalue()
