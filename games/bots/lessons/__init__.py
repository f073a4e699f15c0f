"""A guided first hand for each family of games."""

from games.bots.lessons import classic, gin, indian, rummy500
from games.bots.lessons.script import Lesson, Step
from games.rules.variant import Variant

__all__ = ["LESSONS", "Lesson", "Step", "lesson_for"]

LESSONS = {
    each.rules.family: each for each in (gin.LESSON, classic.LESSON, rummy500.LESSON, indian.LESSON)
}


def lesson_for(rules: Variant) -> Lesson:
    return LESSONS[rules.family]
