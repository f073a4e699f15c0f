"""Canasta at the table: staging, the pile, and partners."""

import json

import pytest
from django.urls import reverse

from games.play.audit import fault_in_match
from games.play.models import Hand
from games.rules.errors import Malformed
from games.rules.records import parse_record, referee
from games.tables.presenters.profile import WON
from leaderboard.models import Case, Score
from tests.hands import stacked
from tests.jobs import run_jobs
from tests.leaderboard.rated import verified
from tests.tournaments.events import play_out
from tests.visitors import friends, member, words

OWN = "KC KD KH QC QD QH 8C 8D 2C JK 4C 5C 6C 7C 9C"
OTHER = "4D 4H 5D 5H 6D 6H 7D 7H 9D 9H TC TD JC JD AS"


@pytest.fixture
def dealt(visitor, decks):
    def deal(then="TS 3H AC AD", **terms):
        decks.append(stacked(OWN, OTHER, then=then, rules="canasta"))
        visitor.start("/new/", rules="canasta", players=2, **terms)
        return visitor

    return deal


def press(visitor, play, cards=""):
    staged = visitor.table.select_one("[name=staged]")["value"]
    visitor.act("move", play=play, card=cards.split(), staged=staged)


def tap(visitor, selector):
    button = visitor.table.select_one(selector)
    visitor.act("move", **{button["name"]: button["value"]})


def test_a_first_meld_is_staged_counted_changed_and_laid_as_one_move(dealt):
    visitor = dealt()
    visitor.move("draw stock")
    assert "laid out a red three" in visitor.text(".told")
    press(visitor, "meld", "KC KD KH")
    assert visitor.text("#progress") == "30 of 50" and visitor.table.select("#lay[disabled]")
    press(visitor, "layoff 1", "JK")
    assert visitor.text("#progress") == "80 of 50"
    tap(visitor, "#unstage")
    press(visitor, "meld", "KC KD KH")
    press(visitor, "meld", "QC QD QH")
    assert words(visitor.look().select_one("#progress")) == "60 of 50"
    assert not visitor.table_state.cards.melds
    tap(visitor, "#lay")
    assert str(visitor.table_state.cards.log[-1].move) == "meld KC KD KH + meld QC QD QH"
    press(visitor, "layoff 2", "2C")
    assert visitor.text("#meld-2") == "Q Q Q 2 ×4 1".replace(" ", "", 3)


def test_a_repeated_post_stages_nothing_twice(dealt):
    visitor = dealt()
    visitor.move("draw stock")
    for _ in range(2):
        visitor.act("move", play="meld", card=["KC", "KD", "KH"], staged="")
    assert (visitor.refusal, visitor.text("#progress")) == ("", "30 of 50")


def test_tapping_the_pile_proposes_the_cards_and_shows_nothing_buried(dealt):
    visitor = dealt(then="2H 8H")
    assert visitor.text("#discard > span:last-child") == "Frozen 2"
    tap(visitor, "#discard")
    assert visitor.table.select_one("#lay")["value"].startswith("draw discard + meld 8H 8C 8D")
    assert "2H" not in visitor.hand and not visitor.table.select("#discard [data-card]")
    tap(visitor, "#lay")
    assert "2H" in visitor.hand


def test_the_table_says_why_the_pile_cannot_be_taken(dealt):
    visitor = dealt()
    reason = "Until your side melds, the pile takes two cards of its top card's rank."
    assert reason in visitor.text(".prompt")
    tap(visitor, "#discard")
    assert visitor.refusal == reason


@pytest.mark.parametrize("field", ["stage", "way", "staged"])
@pytest.mark.parametrize(
    "text", ["+", "meld ZZ", "layoff KC 9", "swap KC 1", "discard KC", "x" * 900]
)
def test_nonsense_is_never_staged(dealt, field, text):
    visitor = dealt()
    visitor.move("draw stock")
    visitor.act("move", play="meld", card=["KC", "KD", "KH"], **{field: text})
    assert visitor.refusal and not visitor.table_state.mover.staged


def test_nobody_else_sees_what_is_staged(db, decks):
    decks.append(stacked(OWN, OTHER, then="TS AC AD", rules="canasta"))
    host, guest = friends(rules="canasta", players=2)
    host.move("draw stock")
    before = host.version
    press(host, "meld", "KC KD KH")
    assert host.version == before and not guest.look().select("[data-card=KC]")


def test_a_second_try_keeps_the_minimums_of_its_hand(dealt):
    visitor = dealt()
    visitor.play_out()
    Hand.objects.update(terms={"minimums": [15, 50]})
    visitor.start(f"/hands/{Hand.objects.get().slug}/play-on/", move=0, cards="shuffled")
    assert visitor.table_state.cards.rules.minimums == (15, 50)
    assert fault_in_match(visitor.table_state.match) == ""


def test_a_bot_partners_a_person_and_the_sheet_adds_up_by_side(visitor):
    visitor.start("/new/", rules="canasta", players=4, hands=1)
    assert visitor.texts(".seat .score") == ["Them 0", "Us 0", "Them 0", "Us 0"]
    visitor.play_out("expert")
    assert visitor.texts(".sheet thead bdi") == ["Us", "Them"]
    scores = visitor.table_state.cards.result.scores
    for side, shown in enumerate(visitor.table.select(".shown")):
        parts = (int(words(each).replace("−", "-")) for each in shown.select(".parts b"))
        assert sum(parts) == scores[side] == scores[side + 2]
    went_out = visitor.table_state.hand.winner in (0, 2) and scores[0] > 0
    assert Score.objects.exists() == went_out and verified()


def test_players_choose_their_partners_before_the_deal(db):
    host, first, second = friends(3, start=False, rules="canasta", players=4)

    def seats():
        return [host.table_state.seat_of(each.player.pk).number for each in (host, first, second)]

    first.act("seat", seat=2)
    assert first.refusal == "Only the host can change places with another person."
    first.act("seat", seat=3)
    host.look()
    host.act("seat", seat=2)
    assert seats() == [2, 3, 0] and host.table_state.table.host == 2
    host.act("start")
    assert second.look().select_one(".seat[data-partner]")["id"] == "seat-2"
    assert first.look().select_one(".seat[data-partner] .badge").text == "bot"
    first.act("seat", seat=1)
    assert first.refusal and seats() == [2, 3, 0]


def rated_four(people=None, **terms):
    host, *guests = people = people or [member(name) for name in ("Ada", "Bea", "Cyd", "Dot")]
    host.start("/new/", rules="canasta", players=4, company="friends", rated="on", **terms)
    for guest in guests:
        guest.look(host.url)
        guest.act("sit")
    host.look()
    host.act("start")
    return people


def a_turn_each(people):
    for person in people:
        person.look()
        person.move("draw stock")
        person.move(f"discard {person.hand[0]}")


def ratings(people):
    return [each.player.ratings.get().mu for each in people]


def test_a_side_is_placed_rated_and_credited_together(db):
    people = rated_four(hands=1)
    play_out(people[0].table_state.match)
    match = people[0].table_state.match
    winners = [people[seat] for seat in match.winners]
    won = [each.result == "won" for each in match.participants.all()]
    assert won == [each in winners for each in people]
    assert ratings(winners)[0] == ratings(winners)[1] > 1500 and verified()
    for winner, partner in (winners, winners[::-1]):
        assert "Your side wins the match" in words(winner.look())
        assert partner.player.name not in words(winner.page(winner.player.get_absolute_url()).main)
    hands = [set(Hand.objects.played_by(each.player).filter(WON)) for each in winners]
    assert hands[0] == hands[1]


def test_a_side_resigns_together(db):
    a_turn_each(people := rated_four())
    people[2].look()
    people[2].act("resign")
    match = people[0].table_state.match
    assert [each.place for each in match.participants.all()] == [2, 1, 2, 1]
    assert ratings(people)[0] == ratings(people)[2] < 1500


def test_a_leavers_partner_does_not_pay(db):
    a_turn_each(people := rated_four())
    people[2].post(f"{people[2].url}leave/")
    results = [each.result for each in people[0].table_state.match.participants.all()]
    assert results == ["", "won", "left", "won"]
    assert ratings(people)[2] < ratings(people)[0] == 1500 < ratings(people)[1] and verified()


def test_farming_is_judged_by_side(db):
    people = None
    for quitter in (1, 3, 1):
        a_turn_each(people := rated_four(people))
        people[quitter].look()
        people[quitter].act("resign")
    assert set(Case.objects.values_list("name", flat=True)) == {"Ada", "Cyd"}


def test_rated_partners_cannot_signal_during_a_hand(db):
    host, *_ = rated_four()
    host.act("say", phrase="moment")
    assert "may not chat" in host.refusal and not host.table.select("#take-back")
    assert host.post(f"{host.url}chat/", {"text": "kings"}).status_code == 403
    play_out(host.table_state.match)
    assert host.post(f"{host.url}chat/", {"text": "well played"}).status_code == 302


def test_a_hands_minimums_are_stored_written_in_its_record_and_checked(db):
    host = friends(4, rules="canasta", players=4, hands=2)[0]
    play_out(host.table_state.match)
    second = Hand.objects.get(number=2)
    line = host.get(f"{second.get_absolute_url()}record.jsonl").text
    assert json.loads(line)["minimums"] == second.terms["minimums"]
    assert referee(parse_record(line))["scores"] == second.seat_points
    with pytest.raises(Malformed):
        parse_record(line.replace('"format": 3', '"format": 2'))
    assert fault_in_match(second.match) == ""
    Hand.objects.filter(number=2).update(terms={"minimums": [1, 1]})
    assert "was played on the terms" in fault_in_match(host.table_state.match)


def test_the_browser_is_told_where_a_dealt_red_threes_replacement_lay(visitor, real_shuffles):
    while not visitor.url or not visitor.table_state.cards.red_threes[0]:
        token = visitor.page("/new/").select_one("#new-table [name=token]")["value"]
        visitor.start("/new/", rules="canasta", players=4, token=token, cut="mine")
    deck, places = visitor.table_state.hand.deck.split(), visitor.table.select_one("#fingerprint")
    assert sorted(deck[int(n)] for n in places["data-dealt-from"].split()) == sorted(visitor.hand)


def test_going_out_concealed_is_stored_and_scored(visitor, decks):
    own = "KC KC KD KD KH KH KS QC QC QD QD QH QH QS 8C"
    decks.append(stacked(own, OTHER, then="TS KS QS", rules="canasta"))
    visitor.start("/new/", rules="canasta", players=2)
    visitor.move("draw stock", "meld KC KC KD KD KH KH KS KS + meld QC QC QD QD QH QH QS QS")
    assert visitor.text("#flourish") == "Canasta!"
    visitor.move("discard 8C")
    assert visitor.text("#status h2") == "You go out concealed for 1360"
    assert Score.objects.get().outcome == "concealed" and verified()


def test_history_the_replay_and_the_match_review_know_sides(visitor):
    visitor.start("/new/", rules="canasta", players=4, hands=1)
    visitor.play_out("expert")
    told = "against Casual Ruby and Casual Onyx, with Casual Jade as your partner"
    assert told in words(visitor.page("/history/").main)
    assert "Casual Ruby with Casual Onyx" in words(visitor.page(visitor.replay_url).main)
    asked = visitor.post(reverse("match-review", args=[visitor.table_state.match.pk]))
    run_jobs("reviews")
    assert told in words(visitor.page(asked.url).main)
