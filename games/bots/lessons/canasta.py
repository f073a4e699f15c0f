from games.bots.lessons.script import Lesson, Step
from games.rules.rulesets import CANASTA
from games.rules.wording import gettext_noop as _

LESSON = Lesson(
    rules=CANASTA,
    learner="KC KC KD KH KS QC QD QH QS 8C 8D 2C 2D JK 3S",
    opponent="4C 4D 5C 5D 6C 6H 7C 7S 9D 9H TC JD JH AS 8H",
    then="QS KD QH 6D TS",
    steps=[
        Step(
            "draw stock",
            _("Canasta is about melds of one rank. With two players, a draw is two cards."),
            _("Tap the stock to draw."),
        ),
        Step(
            "meld KC KC KD KD KH KS",
            _("Your first meld must be worth 50. You can change it until you lay it."),
            _("Tap your six kings, press Meld, and then Lay."),
        ),
        Step(
            "meld QC QD QH QH QS",
            _("After that, any three or more of a rank will do."),
            _("Meld your five queens."),
        ),
        Step(
            "layoff JK 1",
            _("Jokers and twos are wild. Seven cards make a canasta, worth 300 or 500."),
            _("Tap your joker, then the kings."),
        ),
        Step(
            "discard 3S",
            _("A turn ends with a discard. A black three keeps the next player from the pile."),
            _("Tap the 3 of spades, then press Discard."),
        ),
        Step("draw stock"),
        Step("discard 8H"),
        Step(
            "draw discard + meld 8H 8C 8D",
            _("If you can meld the top card, you get the whole pile."),
            _("Tap the pile, then press Lay."),
        ),
        Step(
            "layoff QS 2C 2D 2",
            _("With two players, going out takes two canastas."),
            _("Tap your queen and both twos, then the queens."),
        ),
        Step(
            "discard 3S",
            _("Your last card ends the hand, and going out earns 100 more."),
            _("Discard the 3 of spades."),
        ),
    ],
    closing=_("That is the game: win the pile, build canastas, and go out when you are ahead."),
)
