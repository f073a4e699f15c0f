"""A seat's view as JSON, for programs. It adds nothing that the view does not hold."""

from dataclasses import fields, is_dataclass
from typing import Any

from games.rules.moves import Move
from games.rules.seat_view import SeatView


def _plain(value: Any) -> Any:
    if isinstance(value, Move):
        return str(value)
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, frozenset):
        return sorted(value)
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def view_as_json(view: SeatView) -> dict[str, Any]:
    names = (field.name for field in fields(view) if field.name != "rules")
    return {
        "rules": view.rules.id,
        "options": dict(view.rules.options),
        **{name: _plain(getattr(view, name)) for name in names},
    }
