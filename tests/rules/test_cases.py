import json

import pytest

from games.rules.records import parse_record, referee
from tests.hands import cases


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=case.get("name", f"{name}-{line}"))
        for name in ("named", "played", "house", "wider-named", "wider-played")
        for line, case in enumerate(cases(name), 1)
    ],
)
def test_worked_hand(case):
    result = referee(parse_record(json.dumps(case)))
    if result["outcome"] == "illegal":
        assert result.pop("reason").endswith(".")
    assert result == case["result"]
