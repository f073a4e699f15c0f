"""Released names, which now live in `arrangements` and `gin.melds`."""

from games.rules.arrangements import Arrangement as Arrangement
from games.rules.arrangements import is_set as is_set
from games.rules.gin.melds import *  # noqa: F403
