"""Charts, as SVG that the stylesheet colours. Each carries its figures as text too."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from math import ceil
from typing import Protocol

from django import template
from django.utils.translation import gettext as _

register = template.Library()

WIDTH, HEIGHT, LEFT, TOP, BOTTOM = 420, 170, 34, 16, 24
PLOT = HEIGHT - TOP - BOTTOM


class Bar(Protocol):
    @property
    def count(self) -> int: ...


@register.inclusion_tag("charts/lines.html")
def line_chart(
    title: str,
    labels: Sequence[object],
    series: Mapping[str, Sequence[int | None]],
    top: int = 0,
    *,
    from_zero: bool = True,
) -> dict[str, object]:
    highest = max((value or 0 for values in series.values() for value in values), default=0)
    lowest = min((value for values in series.values() for value in values if value), default=0)
    bottom = 0 if from_zero and lowest >= 0 else lowest // 20 * 20
    top = top or max(bottom + 20, ceil(highest / 20) * 20)

    def x(index: int) -> int:
        return round(LEFT + (WIDTH - LEFT - 8) * (index + 0.5) / len(labels))

    def y(value: float) -> int:
        return round(TOP + PLOT * (top - value) / (top - bottom))

    def runs(values: Sequence[int | None]) -> list[list[tuple[int, int, int]]]:
        """Unbroken stretches, so that no line crosses a gap."""
        points = (None if v is None else (x(i), y(v), v) for i, v in enumerate(values))
        return [list(filter(None, run)) for known, run in groupby(points, bool) if known]

    def spoken(values: Sequence[int | None]) -> str:
        known = ({"value": v, "label": labels[i]} for i, v in enumerate(values) if v is not None)
        return "; ".join(_("%(value)s at %(label)s") % point for point in known)

    lines = {name: found for name, values in series.items() if (found := runs(values))}
    every = ceil(len(labels) / 7) or 1
    return {
        "title": title,
        "grid": [(y(value), value) for value in (bottom, (bottom + top) // 2, top)],
        "ticks": [(x(index), label) for index, label in enumerate(labels) if not index % every],
        "lines": lines,
        "is_worth_drawing": len({x for found in lines.values() for run in found for x, *__ in run})
        > 1,
        "spoken": " ".join(f"{name}: {spoken(series[name])}." for name in lines) or title,
    }


@register.inclusion_tag("charts/bars.html")
def bar_chart(title: str, bars: Sequence[Bar]) -> dict[str, object]:
    """Bars also have a `label`, and are `marked` if the reader is in them."""
    tallest, step = max(bar.count for bar in bars) or 1, WIDTH // len(bars)
    shapes = []
    for index, bar in enumerate(bars):
        height = max(1, (PLOT - 4) * bar.count // tallest)
        left, y = index * step + 4, TOP + PLOT - height
        shapes.append({"bar": bar, "x": left, "mid": left + step // 2 - 4, "y": y, "h": height})
    return {"title": title, "shapes": shapes, "width": step - 8}
