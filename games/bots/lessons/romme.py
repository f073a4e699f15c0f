from games.bots.lessons.script import Lesson, Step
from games.rules.rulesets import RAMI, ROMME
from games.rules.wording import gettext_noop as _

LESSON = Lesson(
    rules=ROMME,
    also=(RAMI,),
    learner="TH JH QH KC KD KS 5S 6S 8D 2C 2D 9C 4H",
    opponent="7D JK 9D AC AD AS 3C 4C 5C 7S QS 6H 9S",
    then="JC 6C TD",
    steps=[
        Step(
            "draw stock",
            _("Be the first to lay all your cards. The others then pay for what they hold."),
            _("Tap the stock to draw."),
        ),
        Step(
            "meld TH JH QH + meld KC KD KS",
            _("Your first melds must together reach the minimum that the table shows."),
            _("Meld the 10, jack and queen of hearts, then your kings. Then press Lay."),
        ),
        Step(
            "discard 4H",
            _("A turn ends with a discard."),
            _("Tap the 4 of hearts, then press Discard."),
        ),
        Step("draw stock"),
        Step("meld 3C 4C 5C + meld 7D JK=8D 9D + meld AC AD AS"),
        Step("discard 7S"),
        Step(
            "draw discard + meld 5S 6S 7S",
            _("You may take the top discard only to lay it at once."),
            _("Tap the discard, then press Lay."),
        ),
        Step(
            "swap 8D 4 + meld 2C 2D JK=2H",
            _("Give a meld the card that its joker stands for, and the joker is yours to lay."),
            _("Tap the 8 of diamonds, then its run. Meld the joker with your twos, and press Lay."),
        ),
        Step(
            "layoff 6C 3",
            _("Once you have opened, you may lay off on anyone's meld."),
            _("Tap the 6 of clubs, then the run of clubs."),
        ),
        Step(
            "discard 9C",
            _("You go out by discarding your last card."),
            _("Discard the 9 of clubs."),
        ),
    ],
    closing=_("That is the game: open, lay all that you can, and pay as little as you can."),
)
