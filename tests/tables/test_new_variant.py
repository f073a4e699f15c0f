"""A new variant needs its definition and nothing above it, even with partners and terms."""

from dataclasses import dataclass, replace

import pytest

from games.play.audit import fault_in_match
from games.play.models import Hand
from games.rules import moves
from games.rules.errors import Malformed
from games.rules.match import MatchState
from games.rules.records import parse_record, referee
from games.rules.results import Outcome, Result
from games.rules.rulesets import RULESETS, RUMMY500
from games.rules.rummy500.variant import Rummy500Rules
from games.tables.presenters.profile import WON
from tests.hands import stacked
from tests.leaderboard.rated import verified
from tests.ratings.pairs import rating
from tests.tournaments.events import play_out
from tests.visitors import friends, member, words


@dataclass(frozen=True)
class Partners(Rummy500Rules):
    """Two sides pool their points. The totals so far are a term of each hand."""

    minimums: tuple = ()
    table_sizes, record_format = (4,), 3

    def sides(self, players):
        return (0, 2), (1, 3)

    def totals(self, match):
        own = Rummy500Rules.totals(self, match)
        return (own[0] + own[2], own[1] + own[3]) * 2

    @property
    def hand_terms(self):
        return {"minimums": list(self.minimums)}

    def next_hand_terms(self, match):
        return {"minimums": list(match.side_scores)}

    def with_hand_terms(self, given, players):
        if len(given.get("minimums", ())) != 2:
            raise Malformed("It takes two minimums.")
        return replace(self, minimums=tuple(given["minimums"]))

    def parse_move(self, text):
        return moves.parse_steps(text, moves.parse_move)


PARTNERS = Partners(id="partners", name="Partners")


@pytest.fixture(autouse=True)
def new_games(monkeypatch):
    for rules in (replace(RUMMY500, id="sevens", name="Sevens"), PARTNERS):
        monkeypatch.setitem(RULESETS, rules.id, rules)


def test_it_is_offered_played_replayed_and_counted(visitor):
    assert visitor.page("/new/").select("[name=rules][value=sevens]")
    assert visitor.get("/new/games.css").text.count("display: none") == len(RULESETS)
    visitor.start("/new/", rules="sevens", players=3, cards=7, hands=1)
    visitor.play_out()
    assert visitor.text(".rail h1").startswith("Sevens")
    assert visitor.table_state.match.totals == list(visitor.table_state.cards.result.scores)
    assert "A hand of Sevens" in visitor.get(visitor.replay_url).text
    assert "Sevens" in visitor.get(visitor.player.get_absolute_url()).text


def test_partners_with_level_totals_win_together():
    match = MatchState(PARTNERS, 4, 500, (Result(Outcome.OUT, 0, 800, (800, 60, 100, 40)),))
    assert (match.scores, match.winners, match.places) == ((900, 100) * 2, (0, 2), (1, 2, 1, 2))


def test_a_side_is_placed_rated_and_credited_together(db):
    host, *guests = people = [member(name) for name in ("Ada", "Bea", "Cyd", "Dot")]
    host.start("/new/", rules="partners", players=4, hands=1, company="friends", rated="on")
    for guest in guests:
        guest.look(host.url)
        guest.act("sit")
    host.look()
    host.act("start")
    play_out(host.table_state.match)
    match = host.table_state.match
    winners = [people[seat] for seat in match.winners]
    assert [each.result == "won" for each in match.participants.all()] == [
        each in winners for each in people
    ]
    assert rating(winners[0]) == rating(winners[1]) > 1500 and verified()
    for winner, partner in (winners, winners[::-1]):
        assert "You win the match" in words(winner.look())
        assert partner.player.name not in words(winner.page(winner.player.get_absolute_url()).main)
    won = Hand.objects.played_by(winners[0].player).filter(WON)
    assert set(won) == set(Hand.objects.played_by(winners[1].player).filter(WON))


def test_a_side_loses_together_when_one_partner_resigns(db):
    people = friends(4, rules="partners", players=4)
    people[2].act("resign")
    match = people[0].table_state.match
    assert (match.winners, [each.place for each in match.participants.all()]) == (
        (1, 3),
        [2, 1] * 2,
    )


def test_a_hands_terms_are_stored_written_in_its_record_and_checked(db):
    host = friends(4, rules="partners", players=4, hands=2)[0]
    play_out(host.table_state.match)
    second = Hand.objects.get(number=2)
    line = host.get(f"{second.get_absolute_url()}record.jsonl").text
    record = parse_record(line)
    assert (record.as_json()["format"], record.rules.minimums) == (3, tuple(second.scores[:2]))
    assert referee(record)["scores"] == second.seat_points
    for wrong in (line.replace("minimums", "other"), line.replace('"format": 3', '"format": 2')):
        with pytest.raises(Malformed):
            parse_record(wrong)
    assert fault_in_match(second.match) == ""
    Hand.objects.filter(number=2).update(terms={"minimums": [1, 1]})
    assert "was played on the terms" in fault_in_match(host.table_state.match)


def test_a_move_of_several_steps_is_stored_as_one_or_refused_whole(db, decks):
    hands = (
        "9H 9D KS KD KH 5H 7D",
        "AS 2D 4D 6D 8D TC JC",
        "2H 2C 5S 7S 3H 4H 6H",
        "3C 4C 8S JH AC QC QD",
    )
    decks.append(stacked(*hands, then="9S", rules="rummy500"))
    host = friends(4, rules="partners", players=4)[0]
    host.act("move", move="draw discard + meld 9S 9H 5H")
    assert host.refusal and host.phase == "draw"
    host.move(whole := "draw discard + meld 9S 9H 9D")
    assert [str(event.move) for event in host.table_state.cards.log] == [whole]
    assert len(host.hand) == 5
    with pytest.raises(Malformed):
        RUMMY500.parse_move(whole)
