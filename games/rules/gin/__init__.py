"""The gin family: melds stay in the hand until someone knocks."""

from games.rules.gin.state import DEAD_STOCK, GinState, knock_limit, multiplier

__all__ = ["DEAD_STOCK", "GinState", "knock_limit", "multiplier"]
