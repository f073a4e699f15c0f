import json

import pytest

from games.rules.records import parse_record, referee
from tests.hands import CASES, cases


@pytest.mark.parametrize(
    "case",
    [
        pytest.param(case, id=case.get("name", f"{name}-{line}"))
        for name in sorted(file.stem for file in CASES.glob("*.jsonl"))
        for line, case in enumerate(cases(name), 1)
    ],
)
def test_worked_hand(case):
    result = referee(parse_record(json.dumps(case)))
    if result["outcome"] == "illegal":
        assert result.pop("reason").endswith(".")
    assert result == case["result"]
