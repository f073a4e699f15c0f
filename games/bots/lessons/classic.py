from games.bots.lessons.script import Lesson, Step
from games.rules.rulesets import CLASSIC
from games.rules.wording import gettext_noop as _

LESSON = Lesson(
    rules=CLASSIC,
    learner="3H 4H 5H 9C 9D JS QS 8D KD 2C",
    opponent="5D 6D 7D AS 4C 6S TC JH QC KH",
    then="9S 3S TS",
    steps=[
        Step(
            "draw discard",
            _("Be the first with no cards left. The face-up 9 would give you three of a rank."),
            _("Tap the 9 of spades to take it."),
        ),
        Step(
            "meld 9C 9D 9S",
            _("Three or four of a rank are a set. Melds leave your hand, and lie face up."),
            _("Tap your three nines, then press Meld."),
        ),
        Step(
            "meld 3H 4H 5H",
            _("Three or more in a row, in one suit, are a run. Meld as often as you can."),
            _("Tap the 3, 4 and 5 of hearts, then press Meld."),
        ),
        Step(
            "discard KD",
            _("A turn ends with a discard. A king would cost you 10 if your opponent went out."),
            _("Tap the king of diamonds, then press Discard."),
        ),
        Step("draw stock"),
        Step("meld 5D 6D 7D"),
        Step("discard KH"),
        Step(
            "draw stock",
            _("The face-up king is no use to you, so try your luck with a hidden card."),
            _("Tap the stock to draw."),
        ),
        Step(
            "layoff 8D 3",
            _("You may lay off cards on anyone's melds. Your 8 follows that run of diamonds."),
            _("Tap the 8 of diamonds, then the meld that lights up."),
        ),
        Step(
            "meld TS JS QS",
            _("The 10 that you drew makes a run of spades."),
            _("Meld the 10, jack and queen."),
        ),
        Step(
            "discard 2C",
            _("Discard your last card to go out. You score all that your opponent still holds."),
            _("Discard the 2 of clubs."),
        ),
    ],
    closing=_("That is the game: draw, meld, lay off, and discard your last card to go out."),
)
