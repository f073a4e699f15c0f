"""The two ways that seats are numbered. They differ once someone is out of the match."""

from typing import NewType

# A place at the table, which lasts for the whole match. Rows in the database use these.
MatchSeat = NewType("MatchSeat", int)
# A place among those dealt into one hand. Records, states and views use these.
HandSeat = NewType("HandSeat", int)
