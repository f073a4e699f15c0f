"""Dealing a hand and moving its cards, for people and for bots."""

import logging
from datetime import datetime

from django.db.models import Max
from django.utils import timezone

from games import jobs
from games.bots.families import bot_family_of
from games.bots.roster import BOTS, Bot
from games.play import endings, ordering
from games.play.models import Hand, Move, Seat
from games.play.policies import POLICIES
from games.play.shuffles import shuffle
from games.play.table_state import TableState
from games.rules import moves
from games.rules.cards import Cards, total
from games.rules.records import Record
from games.rules.seat_view import SeatView
from games.rules.state import HandState

logger = logging.getLogger(__name__)


def deal(table_state: TableState, deck: Cards = (), secret_until: datetime | None = None) -> None:
    match, tally, earlier = table_state.match, table_state.tally, table_state.hands
    kind = match.policy.followed_by if earlier else match.kind
    dealt = Hand.objects.filter(match__table=table_state.table).aggregate(
        last=Max("number", default=0)
    )
    by_people = not any(seat.player and seat.player.is_bot for seat in table_state.seats)
    deck, stored = (deck, None) if deck else shuffle(table_state, len(tally.dealt_in))
    table_state.hand = match.hands.create(
        number=dealt["last"] + 1,
        kind=kind,
        sitting_out=[seat for seat in range(match.size) if seat not in tally.dealt_in],
        leader=tally.leader,
        deck=" ".join(deck),
        shuffle=stored,
        scores=list(tally.scores),
        hands_left=tally.hands_left,
        terms=match.rules.next_hand_terms(tally),
        ranked=POLICIES[kind].ranked and by_people and not match.rules.house_options,
        secret_until=secret_until,
    )
    table_state.hand.notations = []
    table_state.hands, table_state.cards = (
        [*earlier, table_state.hand],
        table_state.hand.record().final_state(),
    )
    ranked = match.ranked and table_state.hand.ranked and match.rules.is_full_match(match.target)
    table_state.change(match, ranked=ranked, totals=table_state.hand.scores)
    for seat in table_state.seats:
        table_state.change(seat, order="", hint={}, staged="", ready=False)
    table_state.note_cards_moved()
    table_state.turn_began = True


def _cards_become(table_state: TableState, cards: HandState) -> None:
    mover = table_state.mover
    table_state.cards = cards
    # Whoever hears that the hand has finished reads its record from this same row.
    table_state.hand.notations = [str(event.move) for event in cards.log]
    order = ordering.kept_up(mover.order, table_state.held_by(mover))
    table_state.change(mover, order=order, hint={}, staged="")
    table_state.note_cards_moved()


def _play(table_state: TableState, after: HandState) -> None:
    table_state.turn_began |= after.result is not None or after.to_move != table_state.cards.to_move
    table_state.new_moves.append(
        Move(
            hand=table_state.hand,
            number=len(table_state.cards.log),
            notation=str(after.log[-1].move),
        )
    )
    _cards_become(table_state, after)
    if after.result:
        endings.finish_hand(table_state, after.result)


def play(table_state: TableState, move: moves.Move) -> None:
    """For the seat whose turn it is. Raises IllegalMove, and then changes nothing."""
    _play(table_state, table_state.cards.apply(move))


def resume(table_state: TableState, position: Record) -> None:
    """Brings a hand just dealt from the position's deck to that position."""
    table_state.change(table_state.hand, leader=position.leader, given_moves=len(position.moves))
    table_state.change(table_state.hand, terms=position.rules.hand_terms)
    table_state.cards = table_state.hand.record().final_state()
    for move in position.moves:
        play(table_state, move)


def take_back(table_state: TableState) -> None:
    *stay, _ = table_state.cards.log
    table_state.change(table_state.hand, given_moves=min(table_state.hand.given_moves, len(stay)))
    table_state.hand.moves.filter(number=len(stay)).delete()
    table_state.hand.notations = [str(event.move) for event in stay]
    _cards_become(table_state, table_state.hand.record().final_state())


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


def after_move_by(bot: Bot, table_state: TableState, cards: HandState) -> HandState:
    view = table_state.view_of(cards, cards.to_move)
    try:
        return cards.apply(bot.play(view))
    except Exception:  # whatever is wrong with the bot, the person's move stands and play goes on
        logger.exception("The bot %s failed in hand %s", bot.id, table_state.hand.pk)
        return cards.apply(plain_move(view))


def _after_bots_move(table_state: TableState) -> HandState:
    if table_state.hand.policy.guided:
        return table_state.cards.apply(
            bot_family_of(table_state.match.rules).lesson.step(table_state.cards.log).move
        )
    if table_state.match.policy.strict:
        view = table_state.view(table_state.mover.number)
        return table_state.cards.apply(_drawn_card_thrown(view) or plain_move(view))
    bot = BOTS[table_state.match.bot]
    return after_move_by(BOTS.get(bot.stand_in_bot, bot), table_state, table_state.cards)


def _note_stand_in(table_state: TableState, seat: Seat, *, ends_hand: bool) -> None:
    hand, participant = table_state.hand, table_state.participants[seat.number]
    table_state.change(participant, stood_in_at=participant.stood_in_at or timezone.now())
    table_state.change(hand, stand_in_moves=[*hand.stand_in_moves, len(table_state.cards.log)])
    if (ends_hand and not table_state.match.policy.strict) or not seat.played_by_person:
        table_state.change(hand, stood_in=sorted({*hand.stood_in, seat.number}))


def play_for_mover(table_state: TableState, after: HandState) -> None:
    """A bot's move, in its own seat or a person's."""
    if not table_state.mover.is_bot:
        _note_stand_in(table_state, table_state.mover, ends_hand=after.result is not None)
    _play(table_state, after)


def let_bot_play_turn(table_state: TableState) -> None:
    """The rest of the present turn, whoever's it is, and at once."""
    seat = table_state.mover
    while table_state.in_play and table_state.mover is seat:
        play_for_mover(table_state, _after_bots_move(table_state))


def waits_for_leaver(table_state: TableState) -> bool:
    return table_state.in_play and table_state.mover.is_awaited


def _is_bots_turn(table_state: TableState) -> bool:
    if not (table_state.people and table_state.in_play) or table_state.match.paused_at:
        return False
    return not (table_state.mover.played_by_person or table_state.mover.is_awaited)


def let_bots_play(table_state: TableState) -> None:
    """Until a person is to move. With nobody at the table, they wait."""
    while _is_bots_turn(table_state) and not BOTS[table_state.match.bot].stand_in_bot:
        let_bot_play_turn(table_state)
    if not _is_bots_turn(table_state):
        table_state.change(table_state.match, thinking_since=None)
    elif not table_state.match.thinking_since or table_state.turn_began:
        # This bot is too slow to think inside a request.
        table_state.change(table_state.match, thinking_since=timezone.now())
        jobs.enqueue("play_bots_turns", table_state.table.slug)
