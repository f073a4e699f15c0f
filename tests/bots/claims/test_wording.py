import pytest

from games.bots.claims import claim_from_json
from tests.bots.translators import Bracketing

LAYING = {
    "code": "classic.lays_points",
    "values": {"meld": ["KC", "KD", "KS"], "layoff": "KH", "points": 10},
}


def test_the_sentence_and_each_name_in_it_are_translated():
    assert claim_from_json(LAYING).sentence(Bracketing()) == (
        "[Laying off the [king of [hearts]] on the [set of [kings]] "
        "takes 10 points out of your hand.]"
    )


def test_a_stored_claim_is_a_code_and_plain_values():
    assert claim_from_json(LAYING).as_json() == LAYING


@pytest.mark.parametrize("data", [{}, {"code": "nonsense", "values": {}}, LAYING | {"values": {}}])
def test_what_is_no_claim_is_refused(data):
    with pytest.raises(ValueError, match="not a claim"):
        claim_from_json(data)
