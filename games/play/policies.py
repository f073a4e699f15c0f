"""Kinds of match. Each is a small policy, so that nothing else asks which kind it has."""

from dataclasses import dataclass, replace

from django.db import models
from django.utils.translation import gettext_lazy as _


class Kind(models.TextChoices):
    SOLO = "solo", _("Against the computer")
    FRIENDS = "friends", _("With friends")
    QUICK = "quick", _("Quick match")
    RATED = "rated", _("Rated match")
    DAILY = "daily", _("Daily Gin")
    PRACTICE = "practice", _("Daily practice")
    LESSON = "lesson", _("Lesson")
    RETRY = "retry", _("Second try")
    API = "api", _("Through the API")
    SWISS = "swiss", _("Tournament")
    RATED_SWISS = "rated swiss", _("Rated tournament")
    DUPLICATE = "duplicate", _("Duplicate deal")


@dataclass(frozen=True, kw_only=True)
class Policy:
    hints: bool = False
    ranked: bool = False  # a win goes on the ordinary boards
    on_profile: bool = True
    between_people: bool = False  # so it can be resigned, and a rematch needs everyone
    strict: bool = False  # no bot plays in it, and whoever goes has lost
    rated: bool = False
    by_program: bool = False  # the API may move in it, and it counts on the bots' ladder
    arranged: bool = False  # by a tournament, which says what comes next and waits for nobody
    guided: bool = False  # only the lesson's moves
    one_hand: bool = False  # ends the match, which nobody wins
    set_deal: bool = False  # the first hand is chosen, not shuffled
    one_attempt: bool = False  # at that deal, which is ranked on a board of its own
    result_url: str = ""  # the name of a page that says what a finished hand counted for
    followed_by: Kind = Kind.SOLO  # the kind of later hands, and of the next match

    @property
    def from_the_queue(self) -> bool:
        """Or on its terms."""
        return self.strict and not self.arranged

    @property
    def is_informal(self) -> bool:
        """Its players may pause it, change its clock, and wait for someone who has left."""
        return self.between_people and not self.strict

    @property
    def leaving_loses(self) -> bool:
        return self.strict or self.by_program


_SWISS = Policy(between_people=True, strict=True, arranged=True, result_url="game-result")
POLICIES: dict[str, Policy] = {
    Kind.SOLO: Policy(hints=True, ranked=True),
    Kind.FRIENDS: Policy(between_people=True, followed_by=Kind.FRIENDS),
    Kind.QUICK: Policy(between_people=True, strict=True, followed_by=Kind.QUICK),
    Kind.RATED: Policy(between_people=True, strict=True, rated=True, followed_by=Kind.RATED),
    Kind.DAILY: Policy(set_deal=True, result_url="daily-result", one_attempt=True),
    Kind.PRACTICE: Policy(set_deal=True, result_url="daily-result", hints=True, on_profile=False),
    Kind.LESSON: Policy(set_deal=True, guided=True, one_hand=True, on_profile=False),
    Kind.RETRY: Policy(
        set_deal=True, result_url="retry-result", one_hand=True, hints=True, on_profile=False
    ),
    Kind.API: Policy(by_program=True, followed_by=Kind.API),
    Kind.SWISS: replace(_SWISS, followed_by=Kind.SWISS),
    Kind.RATED_SWISS: replace(_SWISS, rated=True, followed_by=Kind.RATED_SWISS),
    Kind.DUPLICATE: Policy(
        arranged=True, set_deal=True, one_hand=True, on_profile=False, result_url="game-result"
    ),
}
ONE_HAND = [kind for kind, policy in POLICIES.items() if policy.one_hand]
ON_PROFILE = [kind for kind, policy in POLICIES.items() if policy.on_profile]
BY_PROGRAM = [kind for kind, policy in POLICIES.items() if policy.by_program]
FROM_THE_QUEUE = [kind for kind, policy in POLICIES.items() if policy.from_the_queue]
INFORMAL = [kind for kind, policy in POLICIES.items() if policy.is_informal]
STRICT = [kind for kind, policy in POLICIES.items() if policy.strict]
ARRANGED = [kind for kind, policy in POLICIES.items() if policy.arranged]
