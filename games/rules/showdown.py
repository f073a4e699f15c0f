"""Released names, which now live in `gin.showdown`."""

from games.rules.gin.showdown import *  # noqa: F403
