"""Every reason that the coach can give, and reading one back from storage."""

from collections.abc import Mapping
from typing import Any

from games.bots import common_claims, stored_claims
from games.bots.advice import Claim
from games.bots.families import BOT_FAMILIES
from games.bots.opening import claims as opening_claims

CLAIMS: Mapping[str, type[Claim]] = {
    kind.code: kind
    for module in (
        common_claims,
        opening_claims,
        stored_claims,
        *(each.claims for each in BOT_FAMILIES.values()),
    )
    for kind in vars(module).values()
    if isinstance(kind, type) and issubclass(kind, Claim) and hasattr(kind, "code")
}


def claim_from_json(data: Mapping[str, Any]) -> Claim:
    """The claim whose `as_json` this is. Raises ValueError if there is none."""
    try:
        values = {
            name: tuple(value) if isinstance(value, list) else value
            for name, value in data["values"].items()
        }
        return CLAIMS[data["code"]](**values)
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError(f"This is not a claim: {data!r}") from error
