"""A small deco badge for each player, made from their id."""

import zlib
from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_GROUNDS = ("#7a1f2b", "#14567a", "#0f6148", "#5a2d7a", "#8a4513", "#22306e", "#0e5f66", "#4a4f14")
_FRAMES = (
    "M8 1h8l7 7v8l-7 7H8l-7-7V8z",
    "M12 1a11 11 0 1 0 .01 0z",
    "M5 1h14v2h2v2h2v14h-2v2h-2v2H5v-2H3v-2H1V5h2V3h2z",
    "M12 1l10 5.5v11L12 23 2 17.5v-11z",
    "M2 23V11a10 10 0 0 1 20 0v12z",
)
_MOTIFS = (
    "M12 18V6M12 18L7 8M12 18l5-10M12 18l-7-5M12 18l7-5",
    "M7 10l5-4 5 4M7 14l5-4 5 4M7 18l5-4 5 4",
    "M12 5l6 7-6 7-6-7zM12 9l2.5 3-2.5 3-2.5-3z",
    "M6 17v-4h2V9h2V6h4v3h2v4h2v4zM12 9v8",
    "M5 16a7 7 0 0 1 14 0zM8.5 16a3.5 3.5 0 0 1 7 0",
    "M12 5l2 5 5 2-5 2-2 5-2-5-5-2 5-2z",
    "M6 10l3-3 3 3 3-3 3 3M6 16l3-3 3 3 3-3 3 3",
    "M8 8v8M12 5v14M16 8v8",
    "M12 6l6 10H6zM12 12l2 4h-4z",
)
_COG = "M12 8a4 4 0 1 0 .01 0zM12 5v3M12 16v3M5 12h3M16 12h3M7 7l2 2M15 15l2 2M17 7l-2 2M9 15l-2 2"


def _badge(ground: str, frame: str, motif: str, turn: int = 0) -> SafeString:
    return format_html(
        '<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true"><path d="{}" fill="{}"/>'
        '<path d="{}" fill="none" transform="rotate({} 12 12)"/></svg>',
        *(frame, ground, motif, turn),
    )


@register.filter
@lru_cache(maxsize=1024)
def emblem(player_id: int | None) -> SafeString:
    """With no id, a plain one that tells nobody apart."""
    if not player_id:
        return _badge("#2b2015", _FRAMES[1], "M8 12h8")
    rest, ground = divmod(zlib.crc32(str(player_id).encode()), len(_GROUNDS))
    rest, frame = divmod(rest, len(_FRAMES))
    rest, motif = divmod(rest, len(_MOTIFS))
    return _badge(_GROUNDS[ground], _FRAMES[frame], _MOTIFS[motif], 180 * (rest % 2))


@lru_cache
def bot_emblem(seat: int) -> SafeString:
    return _badge(_GROUNDS[seat], _FRAMES[0], _COG)
