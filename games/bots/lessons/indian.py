from games.bots.lessons.script import Lesson, Step
from games.rules.rulesets import INDIAN
from games.rules.wording import gettext_noop as _

LESSON = Lesson(
    rules=INDIAN,
    learner="3H 4H 9S JS QC QD QH 6C 6D 6H 6S KD AC",
    opponent="AS 3D 4C 5S 7C 8C 9C 8H TD JH KH KS 7S",
    then="5H 7D 2S",
    last="2D",
    steps=[
        Step(
            "draw discard",
            _(
                "First you need a pure sequence: three or more in a row, in one suit, with no "
                "joker standing in. The face-up 5 makes one."
            ),
            _("Tap the 5 of hearts to take it."),
        ),
        Step(
            "discard KD",
            _(
                "Melds stay in your hand, and your queens and sixes are sets. A turn ends with a "
                "discard, and this king joins nothing."
            ),
            _("Tap the king of diamonds, then press Discard."),
        ),
        Step("draw stock"),
        Step("discard KH"),
        Step(
            "draw stock",
            _("You still need a second sequence. The cut is a 2, so every 2 is a joker."),
            _("Tap the stock to draw."),
        ),
        Step(
            "declare AC",
            _(
                "The wild 2 stands for the 10 of spades. Now thirteen cards meld, with two "
                "sequences, and one of them is pure."
            ),
            _("Press Declare, which discards your ace."),
        ),
    ],
    closing=_("That is the game: make two sequences, one pure, meld the rest, and declare."),
)
