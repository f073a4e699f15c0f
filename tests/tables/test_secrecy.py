"""No hidden card leaves the server."""

import random
import re

import pytest

from games.play.models import Hand, Presence, Seat
from games.rules.cards import face
from games.rules.moves import DRAW_STOCK
from games.rules.unseen import unseen_by
from tests.api.clients import program_of
from tests.hands import TABLES
from tests.visitors import Visitor, bot_move, friends


def unseen_places(hand, seat):
    """Where in the deck the cards lie that the seat has never seen."""
    record = hand.record()
    players, dealt = record.players, record.players * record.rules.hand_size(record.players)
    log = record.final_state().log
    shown = {face(card) for event in log for step in event.move.steps for card in step.cards}
    shown |= {getattr(record.final_state(), "cut", None)}
    drawers = [event.seat for event in log if event.move == DRAW_STOCK]
    owners = [(place + record.leader) % players for place in range(dealt)] + [seat] + drawers
    owners += ["stock"] * (len(record.deck) - len(owners))
    return [n for n, card in enumerate(record.deck) if owners[n] != seat and card not in shown]


def page_of(visitor):
    fingerprint = visitor.table_state.hand.fingerprint
    page = visitor.get(visitor.url).text.replace(fingerprint, "")
    return re.sub(r'(csrfmiddlewaretoken" value|data-seconds|data-token)="[\w.]+"', "", page)


def check_blind(visitor, seat, page_of=page_of):
    hand, before = visitor.table_state.hand, page_of(visitor)
    deck, places = hand.deck.split(), unseen_places(hand, seat)
    mixed = random.Random(1).sample([deck[place] for place in places], len(places))
    if hand.match.rules.never_held:  # Where red threes lie decides which cards go to whom.
        unseen = unseen_by(seat, hand.record())
        places, mixed = unseen.places, unseen.mixed(random.Random(1))
    for place, card in zip(places, mixed, strict=True):
        deck[place] = card
    assert deck != hand.deck.split()
    Hand.objects.filter(pk=hand.pk).update(deck=" ".join(deck))
    assert page_of(visitor) == before
    assert hand.salt not in before


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=lambda each: getattr(each, "id", each))
def test_the_page_is_the_same_however_the_unseen_cards_lie(visitor, rules, players):
    visitor.start("/new/", rules=rules.id, players=players)
    for _ in range(3):
        visitor.move(bot_move(visitor.url))
        if visitor.phase == "over":
            visitor.act("next")
    check_blind(visitor, 0)


@pytest.mark.parametrize(("rules", "players"), TABLES, ids=lambda each: getattr(each, "id", each))
def test_so_is_every_answer_of_the_api(db, rules, players):
    program = program_of("Nora")
    program.start(rules.id, players=players)
    for _ in range(3):
        program.move(bot_move(program.at))
        if program.table["asks"] == "next":
            program.act("next")
    program.owner.look(f"{program.at}/")

    def answers(_):
        lists = [program.get(path) for path in ("/me", "/me/hands", "/me/matches", "/hands")]
        unfinished = program.get(f"/hands/{program.table['hand_id']}", 404)
        return str([program.get(program.at), unfinished, *lists])

    check_blind(program.owner, 0, answers)


def test_so_are_a_friends_and_a_watchers(db):
    host, guest = friends(clock=0)
    host.move("draw stock")
    watcher = Visitor()
    watcher.look(host.url)
    check_blind(guest, 1)
    check_blind(watcher, None)


def test_an_unfinished_hand_has_no_replay_record_or_review(visitor):
    visitor.start()
    url = visitor.replay_url
    answers = visitor.get(url), visitor.get(f"{url}record.jsonl"), visitor.post(f"{url}review/")
    assert {answer.status_code for answer in answers} == {404}


def test_a_table_is_pushed_only_to_a_seat_and_is_no_sign_that_its_player_is_there(db, clock):
    host, _ = friends()
    pushed, seen = {"HX-Request": "true", "Table-Pushed": "true"}, host.player.seats.get().seen_at
    clock.shift(20)
    assert [each.get(host.url, headers=pushed).status_code for each in (host, Visitor())] == [
        200,
        204,
    ]
    assert host.player.seats.get().seen_at == seen
    Seat.objects.update(presence=Presence.GONE)
    assert host.get(host.url, headers=pushed).status_code == 204
    assert host.player.seats.get().presence == Presence.GONE
