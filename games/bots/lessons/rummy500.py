from games.bots.lessons.script import Lesson, Step
from games.rules.rulesets import RUMMY500
from games.rules.wording import gettext_noop as _

LESSON = Lesson(
    rules=RUMMY500,
    learner="KC KH KS 7C 9C JK QD QH 5H 6H 8D 9D 2S",
    opponent="5D 6D 7D AC 3C TC 2H 9H JH 3S 6S 8S 4H",
    then="QS 4D TS",
    steps=[
        Step(
            "draw stock",
            _("Every card that you lay scores, and every card left in your hand costs you."),
            _("Tap the stock to draw."),
        ),
        Step(
            "meld KC KH KS",
            _("Three or four of a rank are a set. Face cards score 10 each, so these make 30."),
            _("Tap your three kings, then press Meld."),
        ),
        Step(
            "meld 7C JK=8C 9C",
            _("A run is three or more in a row, in one suit. A joker fills a gap, and scores 15."),
            _("Meld the 7 and 9 of clubs with your joker."),
        ),
        Step(
            "discard 2S",
            _("A turn ends with a discard. The pile is spread out, so you can reach its cards."),
            _("Tap the 2 of spades, then press Discard."),
        ),
        Step("draw stock"),
        Step("meld 5D 6D 7D"),
        Step("discard 4H"),
        Step(
            "draw discard 3",
            _("You may take a buried card, and all those above it, if you can lay it at once."),
            _("Tap the queen of spades in the pile twice."),
        ),
        Step(
            "meld QD QH QS",
            _("The buried card must be laid first."),
            _("Meld your three queens."),
        ),
        Step(
            "meld 4H 5H 6H",
            _("The cards that came with it are yours too, and the 4 makes a run."),
            _("Meld the 4, 5 and 6 of hearts."),
        ),
        Step(
            "layoff 4D 8D 9D 3",
            _("Cards that you lay off score for you, whoever laid the meld."),
            _("Tap your three diamonds, then the run of diamonds."),
        ),
        Step(
            "discard 2S",
            _("Your last card ends the hand. Both of you score what you laid, less what you hold."),
            _("Discard the 2 of spades."),
        ),
    ],
    closing=_(
        "That is the game: take the cards that you need from the pile, and lay all that you can."
    ),
)
