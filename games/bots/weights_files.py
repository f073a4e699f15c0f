"""Files of learned weights. Each names the features that it was fitted to."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any


class OtherFeatures(ValueError):
    """Such weights would load and play legal moves, only badly."""


def read(path: Path, features: Sequence[str]) -> dict[str, Any]:
    stored: dict[str, Any] = json.loads(path.read_text())
    named = stored.pop("features", [])
    if named != list(features):
        differing = ", ".join(sorted({*named} ^ {*features})) or "their order"
        raise OtherFeatures(f"{path} was fitted to other features ({differing}). Train it again.")
    return stored


def write(path: Path, features: Sequence[str], weights: Mapping[str, Any]) -> None:
    lines = (
        f'"{name}":{json.dumps(value, separators=(",", ":"))}'
        for name, value in {"features": features, **weights}.items()
    )
    path.write_text("{" + ",\n".join(lines) + "}\n")
