from games.bots.lessons.script import Lesson, Step
from games.rules.rulesets import ARCADE
from games.rules.wording import gettext_noop as _

LESSON = Lesson(
    rules=ARCADE,
    learner="3H 4H 5H 9C 9D JS QS 2C KD 8D",
    opponent="AS 2D 4C 6D 6S 7C TC JH QC KH",
    then="9S 3S TS 5C AD",
    steps=[
        Step(
            "draw discard",
            _(
                "Your aim is melds: runs like your 3, 4, 5 of hearts, or sets of one rank. The "
                "face-up 9 would give you a set."
            ),
            _("Tap the 9 of spades to take it."),
        ),
        Step(
            "discard KD",
            _(
                "Cards outside melds are deadwood, and you want little of it. A turn ends with a "
                "discard, and a lone king counts 10."
            ),
            _("Tap the king of diamonds twice to throw it."),
        ),
        Step("draw stock"),
        Step("discard KH"),
        Step(
            "draw stock",
            _("The face-up card is no use to you this time, so try your luck with a hidden one."),
            _("Tap the stock to draw."),
        ),
        Step(
            "discard 8D",
            _("The 10 joins your jack and queen of spades in a run. That is three melds."),
            _("Throw the 8 of diamonds, your highest loose card."),
        ),
        Step("draw stock"),
        Step("discard QC"),
        Step(
            "draw stock",
            _("Only 2 deadwood is left. Once you have drawn, 10 or less lets you end the hand."),
            _("Draw from the stock."),
        ),
        Step(
            "knock",
            _("Your deadwood is 3. Knock, and you score all that the House holds, less those 3."),
            _("Press Knock."),
        ),
    ],
    closing=_("That is the game: draw, discard, and knock when your deadwood is 10 or less."),
)
