from games.rules.cards import cards
from games.rules.gin.showdown import show_down
from games.rules.results import Outcome, Result
from games.rules.rulesets import ARCADE, GIN

KNOCKS_WITH_4 = "5H 6H 7H 2C 2D 2S QC QD QS 4D"
THREE_MELDS_AND_A_9 = "KC KD KH JC JD JH 8C 8D 8S 9D"


def knock(rules, held, against, multiplier=1):
    return show_down(rules, 0, cards(held), cards(against), multiplier)


def test_the_knocker_scores_the_difference():
    assert knock(GIN, KNOCKS_WITH_4, THREE_MELDS_AND_A_9).result == Result(Outcome.KNOCK, 0, 5)


def test_in_arcade_the_defenders_melds_count_against_it():
    showdown = knock(ARCADE, KNOCKS_WITH_4 + " 2H", THREE_MELDS_AND_A_9)
    assert showdown.result == Result(Outcome.KNOCK, 0, 93 - 4)


def test_a_tie_is_an_undercut():
    showdown = knock(GIN, KNOCKS_WITH_4, "KC KD KH JC JD JH 8C 8D 8S 4S")
    assert showdown.result == Result(Outcome.UNDERCUT, 1, 25)


def test_lay_offs_chain_at_both_ends_of_a_run():
    showdown = knock(GIN, KNOCKS_WITH_4, "3H 4H 8H 9H KC KD KH JC JD JS")
    assert sorted(sum(showdown.layoffs, ())) == ["3H", "4H", "8H", "9H"]
    assert showdown.result == Result(Outcome.UNDERCUT, 1, 4 + 25)


def test_in_arcade_a_run_of_three_takes_one_card_the_dearest():
    showdown = knock(ARCADE, KNOCKS_WITH_4 + " 2H", "3H 4H 8H 9H KC KD KH JC JD JS")
    assert sum(showdown.layoffs, ()) == ("8H",)


def test_the_defender_keeps_a_card_that_its_own_meld_needs():
    showdown = knock(GIN, KNOCKS_WITH_4, "8H 8C 8D KC KD KH JC JD JS 9S")
    assert not any(showdown.layoffs)
    assert showdown.defence.deadwood == 9


def test_of_equal_arrangements_the_knocker_lays_the_one_that_scores_best():
    # Either the 3s or the run leaves 6, but the run would take the 5 of hearts.
    showdown = knock(GIN, "3C 3D 3H 2H 4H 9S TS JS QS KS", "5H KC KD KH JC JD JH 8C 8D 8H")
    assert showdown.laid.unmelded == cards("2H 4H")
    assert showdown.defence.deadwood == 5


def test_nothing_is_laid_off_on_gin():
    showdown = knock(GIN, "4H 5H 6H 7H 2C 2D 2S QC QD QS", "KC KD KH JC JD JH 9C 9D 9S 8H")
    assert showdown.result == Result(Outcome.GIN, 0, 8 + 25)


def test_eleven_melded_cards_are_big_gin_but_plain_gin_in_arcade():
    held = "4H 5H 6H 7H 2C 2D 2S 2H QC QD QS"
    assert knock(GIN, held, THREE_MELDS_AND_A_9).result == Result(Outcome.BIG_GIN, 0, 9 + 31)
    assert knock(ARCADE, held, THREE_MELDS_AND_A_9).result == Result(Outcome.GIN, 0, 9 + 25)


def test_doubling_takes_in_the_bonus():
    showdown = knock(GIN, KNOCKS_WITH_4, "KC KD KH JC JD JH 8C 8D 8S AS", multiplier=2)
    assert showdown.result == Result(Outcome.UNDERCUT, 1, 2 * (3 + 25))
