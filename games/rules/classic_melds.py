"""Released names, which now live in `classic.melds`."""

from games.rules.classic.melds import *  # noqa: F403
