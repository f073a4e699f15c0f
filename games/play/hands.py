"""Dealing a hand and moving its cards, for people and for bots."""

import logging
from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from games.bots.lessons import lesson_for
from games.bots.roster import BOTS, Bot
from games.play import endings, ordering
from games.play.models import Hand, Move, Seat
from games.play.policies import POLICIES
from games.play.table_state import TableState
from games.rules import moves
from games.rules.cards import Cards, total
from games.rules.deals import shuffled
from games.rules.records import Record
from games.rules.seat_view import SeatView
from games.rules.state import HandState

logger = logging.getLogger(__name__)


def deal(now: TableState, deck: Cards = (), secret_until: datetime | None = None) -> None:
    match, tally, earlier = now.match, now.tally, now.hands
    kind = match.policy.followed_by if earlier else match.kind
    dealt = Hand.objects.filter(match__table=now.table).aggregate(last=Max("number", default=0))
    by_people = not any(seat.player and seat.player.is_bot for seat in now.seats)
    now.hand = match.hands.create(
        number=dealt["last"] + 1,
        kind=kind,
        sitting_out=[seat for seat in range(match.size) if seat not in tally.dealt_in],
        leader=tally.leader,
        deck=" ".join(deck or shuffled(match.rules, len(tally.dealt_in))),
        scores=list(tally.scores),
        hands_left=tally.hands_left,
        ranked=POLICIES[kind].ranked and by_people and not match.rules.house_options,
        secret_until=secret_until,
    )
    now.hand.notations = []
    now.hands, now.cards = [*earlier, now.hand], now.hand.record().final_state()
    ranked = match.ranked and now.hand.ranked and match.rules.is_full_match(match.target)
    now.change(match, ranked=ranked, totals=now.hand.scores)
    for seat in now.seats:
        now.change(seat, order="", hint={}, ready=False)
    now.note_cards_moved()
    now.turn_began = True


def _cards_become(now: TableState, cards: HandState) -> None:
    mover = now.mover
    now.cards = cards
    now.change(mover, order=ordering.kept_up(mover.order, now.held_by(mover)), hint={})
    now.note_cards_moved()


def _play(now: TableState, after: HandState) -> None:
    now.turn_began |= after.result is not None or after.to_move != now.cards.to_move
    now.new_moves.append(
        Move(hand=now.hand, number=len(now.cards.log), notation=str(after.log[-1].move))
    )
    _cards_become(now, after)
    if after.result:
        endings.finish_hand(now, after.result)


def play(now: TableState, move: moves.Move) -> None:
    """For the seat whose turn it is. Raises IllegalMove, and then changes nothing."""
    _play(now, now.cards.apply(move))


def resume(now: TableState, position: Record) -> None:
    """Brings a hand just dealt from the position's deck to that position."""
    now.change(now.hand, leader=position.leader, given_moves=len(position.moves))
    now.cards = now.hand.record().final_state()
    for move in position.moves:
        play(now, move)


def take_back(now: TableState) -> None:
    *stay, _ = now.cards.log
    now.change(now.hand, given_moves=min(now.hand.given_moves, len(stay)))
    now.hand.moves.filter(number=len(stay)).delete()
    now.hand.notations = [str(event.move) for event in stay]
    _cards_become(now, now.hand.record().final_state())


def plain_move(view: SeatView) -> moves.Move:
    """One that takes no thought: a draw from the stock, or the dearest loose card."""
    loose = view.arrangement.unmelded
    discards = [move for move in view.legal if move.action is moves.Action.DISCARD]
    if discards:
        return max(discards, key=lambda move: (move.cards[0] in loose, total(move.cards)))
    return next(move for move in (moves.DRAW_STOCK, moves.PASS, *view.legal) if move in view.legal)


def _drawn_card_thrown(view: SeatView) -> moves.Move | None:
    drawn = view.log[-1].drawn if view.log else None
    return moves.discard(drawn) if drawn and moves.discard(drawn) in view.legal else None


def after_move_by(bot: Bot, now: TableState, cards: HandState) -> HandState:
    view = now.view_of(cards, cards.to_move)
    try:
        return cards.apply(bot.play(view))
    except Exception:  # whatever is wrong with the bot, the person's move stands and play goes on
        logger.exception("The bot %s failed in hand %s", bot.id, now.hand.pk)
        return cards.apply(plain_move(view))


def _after_bots_move(now: TableState) -> HandState:
    if now.hand.policy.guided:
        return now.cards.apply(lesson_for(now.match.rules).step(now.cards.log).move)
    if now.match.policy.strict:
        view = now.view(now.mover.number)
        return now.cards.apply(_drawn_card_thrown(view) or plain_move(view))
    bot = BOTS[now.match.bot]
    return after_move_by(BOTS.get(bot.deputy, bot), now, now.cards)


def _note_stand_in(now: TableState, seat: Seat, *, ends_hand: bool) -> None:
    hand, participant = now.hand, now.participants[seat.number]
    now.change(participant, stood_in_at=participant.stood_in_at or timezone.now())
    now.change(hand, stand_in_moves=[*hand.stand_in_moves, len(now.cards.log)])
    if (ends_hand and not now.match.policy.strict) or not seat.played_by_person:
        now.change(hand, stood_in=sorted({*hand.stood_in, seat.number}))


def play_for_mover(now: TableState, after: HandState) -> None:
    """A bot's move, in its own seat or a person's."""
    if not now.mover.is_bot:
        _note_stand_in(now, now.mover, ends_hand=after.result is not None)
    _play(now, after)


def let_bot_play_turn(now: TableState) -> None:
    """The rest of the present turn, whoever's it is, and at once."""
    seat = now.mover
    while now.in_play and now.mover is seat:
        play_for_mover(now, _after_bots_move(now))


def _is_bots_turn(now: TableState) -> bool:
    return bool(now.people) and now.in_play and not now.mover.played_by_person


def let_bots_play(now: TableState) -> None:
    """Until a person is to move. With nobody at the table, they wait."""
    while _is_bots_turn(now) and not BOTS[now.match.bot].deputy:
        let_bot_play_turn(now)
    # A turn that is left is for `housekeep`.
    since = (now.match.thinking_since or timezone.now()) if _is_bots_turn(now) else None
    now.change(now.match, thinking_since=since)
