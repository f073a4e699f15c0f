"""Scripts written for 1.0.0 find each name where it was."""

import json
from importlib import import_module

import pytest

from tests.hands import CASES

NAMES = json.loads((CASES / "public-names-1.0.0.json").read_text())


def has(module, name):
    owner, _, member = name.partition(".")
    if not member:
        return hasattr(module, owner)
    found = getattr(module, owner, None)
    return hasattr(found, member) or member in getattr(found, "__dataclass_fields__", ())


@pytest.mark.parametrize("path", NAMES)
def test_every_public_name_of_the_first_release_is_still_there(path):
    module = import_module(path)
    assert [name for name in NAMES[path].split() if not has(module, name)] == []
