"""Promises and cuts. A secret is fixed before any cut that goes with it, and deals once."""

import secrets
import unicodedata
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple, TypedDict

from django.core import signing
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.play.models import Seat, SpentPromise, StandingCut
from games.play.reasons import TableReason
from games.play.table_state import TableState
from games.players.models import Player
from games.players.refusals import Refusal
from games.rules.cards import Cards
from games.rules.deals import Shuffle, new_secret, sha256

MAX_CUT = 100  # characters
KEPT_FOR = timedelta(days=7)
_SALT = "games.play.shuffles"


class StoredShuffle(TypedDict):
    secret: str
    cuts: list[str]
    promises: list[str]  # by seat; blank for one that did not cut


class Promise(NamedTuple):
    """For a form that has no table yet. Nothing is stored: the token gives the secret again."""

    promise: str
    token: str


def checked(typed: str) -> str:
    cut = typed.strip()
    if len(cut) > MAX_CUT or any(unicodedata.category(each) in ("Cc", "Cs") for each in cut):
        raise Refusal(TableReason.BAD_CUT, 400, most=MAX_CUT)
    return cut


@dataclass(frozen=True)
class Cut:
    """As it came with such a form."""

    token: str = ""
    text: str = ""


NO_CUT = Cut()


def _secret_of(nonce: str) -> str:
    return salted_hmac(f"{_SALT}.secret", nonce, algorithm="sha256").hexdigest()


def new_promise() -> Promise:
    nonce = secrets.token_hex(16)
    return Promise(sha256(_secret_of(nonce)), signing.TimestampSigner(salt=_SALT).sign(nonce))


def _redeem(token: str) -> str | None:
    """The secret, unless the token is false, too old or already used."""
    try:
        secret = _secret_of(signing.TimestampSigner(salt=_SALT).unsign(token, max_age=KEPT_FOR))
    except signing.BadSignature:
        return None
    return secret if SpentPromise.objects.get_or_create(promise=sha256(secret))[1] else None


def forget_old_promises() -> None:
    """By then their tokens have run out."""
    SpentPromise.objects.filter(spent_at__lt=timezone.now() - 2 * KEPT_FOR).delete()


def bring(table_state: TableState, seat: Seat, cut: Cut) -> None:
    """To a table just opened. A cut that came before the secret was fixed is left out."""
    if secret := _redeem(cut.token):
        table_state.change(table_state.table, secret=secret)
        table_state.change(seat, cut=cut.text)


def cut_next_deck(seat: Seat, cut: str) -> None:
    """It is news to nobody else, so the table's version stays as it is."""
    if cut and cut != seat.cut:
        seat.cut = cut
        seat.save(update_fields=["cut"])


def keep_for_pairing(player: Player, cut: Cut) -> None:
    if cut.text and (secret := _redeem(cut.token)):
        StandingCut.objects.update_or_create(
            player=player, defaults={"secret": secret, "cut": cut.text}
        )


def has_standing_cut(player_id: int | None) -> bool:
    return StandingCut.objects.filter(player=player_id or 0).exists()


def bring_standing_cuts(table_state: TableState) -> None:
    """Paired players had different promises. The first is the table's, and the rest join the cuts.

    The players must be locked.
    """
    standing = StandingCut.objects.filter(player__in=table_state.player_ids)
    found = standing.select_for_update().in_bulk()
    for seat in table_state.seats:
        if own := found.get(seat.player_id):
            seat.cut, table_state.promised[seat.number] = own.cut, own.secret
    if found:
        table_state.table.secret = next(iter(table_state.promised.values()))
        standing.delete()


def shuffle(table_state: TableState, players: int) -> tuple[Cards, StoredShuffle | None]:
    """Uses up the table's secret and its seats' cuts."""
    secret, promised, seats = table_state.table.secret, table_state.promised, table_state.seats
    cuts = [seat.cut for seat in seats if seat.cut]
    cuts += [each for each in promised.values() if each != secret]
    promises = [sha256(promised.get(seat.number, secret)) if seat.cut else "" for seat in seats]
    table_state.change(table_state.table, secret=new_secret())
    table_state.promised = {}
    for seat in seats:
        table_state.change(seat, cut="")
    deck = Shuffle(secret, tuple(cuts)).deck(table_state.match.rules, players)
    return deck, StoredShuffle(secret=secret, cuts=cuts, promises=promises)
