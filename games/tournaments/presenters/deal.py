"""One deal of a finished duplicate: everyone's result, and where two lines parted."""

from dataclasses import dataclass

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext as _

from games.play.models import Hand
from games.players.identity import Identity
from games.rules.moves import Move
from games.rules.seats import HandSeat
from games.tables.presenters.families import family_of
from games.tables.presenters.words import advice, signed
from games.tournaments.models import Game, Outcome, State
from games.tournaments.presenters.tournament import PAGE_SIZE, TournamentPage


@dataclass(frozen=True)
class Line:
    game: Game
    who: Identity
    own: bool
    hand: Hand | None  # it goes with its player

    @property
    def points(self) -> str:
        return signed(self.game.points)


@dataclass(frozen=True)
class Parting:
    sentence: str
    own_url: str = ""  # each replay, at that move
    winners_url: str = ""


@dataclass(frozen=True)
class DealPage:
    page: Page[Game]
    lines: list[Line]
    own: Line | None
    parting: Parting | None


def _parting(own: Line, best: Line) -> Parting | None:
    if own.game.points == best.game.points:
        return Parting(_("Nobody did better on this deal than you."))
    if not (own.hand and best.hand):
        return None
    record, theirs = own.hand.record(), best.hand.record().moves
    pairs = enumerate(zip(record.moves, theirs, strict=False))
    if (step := next((n for n, (one, other) in pairs if one != other), None)) is None:
        return None
    before = list(record.states())[step]
    view = record.view(before, HandSeat(0))
    melds = family_of(record.rules).offer(view, moving=False).melds

    def in_words(move: Move) -> str:
        return advice(move, (meld.cards for meld in melds))

    values = {
        "turn": 1 + before.turns // 2,
        "yours": in_words(record.moves[step]),
        "theirs": in_words(theirs[step]),
        "name": best.who,
    }
    told = _("On your turn %(turn)d you chose to %(yours)s, where %(name)s chose to %(theirs)s.")
    urls = (f"{line.get_absolute_url()}?move={step + 1}" for line in (own.hand, best.hand))
    return Parting(told % values, *urls)


def deal_page(shown: TournamentPage, number: int, page_number: str | None) -> DealPage:
    def line(game: Game) -> Line:
        hand = next(iter(game.match.hands.all()), None) if game.match else None
        return Line(game, shown.named(game.entry.player), game.entry == shown.own, hand)

    games = (
        shown.tournament.games.filter(round=number, outcome=Outcome.PLAYED, entry__withheld=False)
        .exclude(entry__state=State.REMOVED)
        .select_related("entry__player", "match")
        .prefetch_related("match__hands")
        .order_by("-score", "entry__place", "pk")
    )
    page = Paginator(games, PAGE_SIZE).get_page(page_number)
    own, best = games.filter(entry=shown.own).first() if shown.own else None, games.first()
    parting = _parting(line(own), line(best)) if own and best else None
    return DealPage(page, [line(game) for game in page], line(own) if own else None, parting)
