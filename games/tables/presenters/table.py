"""Everything that the table's templates may show to one visitor. They never get the state."""

import json
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone

from games.bots.review import Hint
from games.play import clocks, lesson, talk, turns
from games.play.models import Kind, Seat, Stage
from games.play.records import why_closed
from games.play.sitting import Sitting
from games.players.models import Player, Sort
from games.rules import moves
from games.rules.classic import MAX_TURNOVERS
from games.rules.gin import DEAD_STOCK
from games.rules.melds import Arrangement
from games.rules.moves import Action
from games.rules.state import Phase
from games.rules.views import ClassicView, GinView, View
from games.tables.presenters import words
from games.tables.presenters.ending import ending, score_sheet
from games.tables.presenters.hand import arrangement_of, hand_html

MOVES_SHOWN = 30  # enough for five opponents' turns
_SORTS = [(sort.value, sort.label) for sort in Sort]
_ANYONE = Player()


def table_context(
    request: HttpRequest, sitting: Sitting, seat: Seat | None, hint: Hint | None = None
) -> dict[str, Any]:
    table = sitting.table
    prefs = seat.player if seat and seat.player else _ANYONE
    context: dict[str, Any] = {
        "csrf_token": get_token(request),
        "url": table.get_absolute_url(),
        "game": table.rules.name,
        "rules_id": table.rules_id,
        "version": str(table.version),
        "target": str(table.target),
        "stage": table.stage,
        "live": table.live,
        "slug": table.slug,
        "seated": seat is not None,
        "away": seat is not None and seat.away,
        "prefs": {name: getattr(prefs, name) for name in Player.PREFERENCES},
        "phrases": talk.PHRASES if table.live and seat else {},
        "phase": "waiting",
    }
    if table.stage == Stage.CLOSED:
        return context | {"phase": "over"}
    if table.stage == Stage.GATHERING:
        return context | _gathering(request, sitting, seat, prefs)

    number, hand = seat.number if seat else None, sitting.hand
    view, names = sitting.view(number), [each.name for each in sitting.seats]
    places = _places(sitting, view, prefs)
    first = number or 0
    context |= {
        "hand_number": str(hand.number),
        "hand_slug": hand.slug,
        "kind": hand.kind,
        "ranked": hand.ranked,
        "fingerprint": hand.fingerprint,
        "own": None if number is None else places[number],
        "others": [place for place in places[first:] + places[:first] if not place["own"]],
        "log": _log(view),
        "paused": table.live and not sitting.people,
    }
    if table.deadline:
        context["seconds"] = f"{max(0, (table.deadline - timezone.now()).total_seconds()):.1f}"
    if view.phase is Phase.OVER:
        return context | _over(request, sitting, seat, names)
    return context | _in_play(sitting, view, seat, names, prefs, hint)


def _presence(sitting: Sitting, seat: Seat, prefs: Player) -> dict[str, Any]:
    if not sitting.table.live or seat.is_bot:
        return {}
    kept = not seat.played_by_person
    return {
        "presence": "bot playing" if kept else "connected" if seat.connected else "offline",
        "gone": not kept and clocks.is_gone(seat),
        "says": talk.saying(seat) if prefs.talk else "",
        "spoke": seat.spoke_at.timestamp() if seat.spoke_at else "",
    }


def _gathering(
    request: HttpRequest, sitting: Sitting, own: Seat | None, prefs: Player
) -> dict[str, Any]:
    table = sitting.table
    chairs = [
        {"number": number, "name": seat.name, "own": seat is own, "is_bot": seat.is_bot}
        | {"host": number == table.host, **_presence(sitting, seat, prefs)}
        if (seat := sitting.seat(number))
        else None
        for number in range(table.size)
    ]
    return {
        "chairs": chairs,
        "free": table.size - len(sitting.seats),
        "hosting": own is not None and own.number == table.host,
        "code": f"{table.code[:3]} {table.code[3:]}",
        "link": request.build_absolute_uri(table.get_absolute_url()),
        "clock": table.clock,
        "public": table.public,
        "bot": table.bot_name,
    }


def _places(sitting: Sitting, view: View, prefs: Player) -> list[dict[str, Any]]:
    scores = sitting.table.match.scores
    draws = {
        event.seat: event.move.action for event in view.log[-MOVES_SHOWN:] if not event.move.cards
    }
    source = {Action.DRAW_STOCK: "drew from stock", Action.DRAW_DISCARD: "took the discard"}
    return [
        {
            "number": str(seat.number),
            "name": seat.name,
            "own": seat.number == view.seat,
            "score": str(scores[seat.number]),
            "cards": view.hand_sizes[seat.number],
            "to_move": seat.number == view.to_move and view.phase is not Phase.OVER,
            "drew": source.get(draws.get(seat.number, Action.PASS), ""),
            "ready": seat.ready,
            "melds": _melds_of(seat.number, view),
            **_presence(sitting, seat, prefs),
        }
        for seat in sitting.seats
    ]


def _melds_of(owner: int, view: View) -> list[dict[str, Any]]:
    if not isinstance(view, ClassicView):
        return []
    return [
        {"number": str(number), "cards": meld.cards, "name": words.meld_name(meld.cards)}
        for number, meld in enumerate(view.melds, 1)
        if meld.owner == owner
    ]


def _log(view: View) -> str:
    """The latest moves, for the browser to act out. They come from the view, like all else."""
    start = max(0, len(view.log) - len(words.since_own_move(view)) - 1)
    latest = [
        [index, event.seat, event.move.action, event.move.cards or [event.drawn or ""]]
        for index, event in enumerate(view.log[start:], start)
    ]
    return json.dumps(latest[-MOVES_SHOWN:], separators=(",", ":"))


def _in_play(
    sitting: Sitting,
    view: View,
    seat: Seat | None,
    names: list[str],
    prefs: Player,
    hint: Hint | None,
) -> dict[str, Any]:
    moving = seat is not None and view.to_move == seat.number and not seat.away
    own_last = [event for event in view.log[-1:] if event.seat == view.seat]
    you = ["You" if number == view.seat else name for number, name in enumerate(names)]
    timed_out = seat is not None and seat.timeouts > 0 and not seat.away
    if seat and timed_out:
        you[seat.number] = "A bot"
    *earlier, latest = words.turns_told(words.since_own_move(view) or own_last, you) or [""]
    if timed_out and any(event.seat == view.seat for event in view.log):
        latest = f"Your time ran out. {latest}"
    context: dict[str, Any] = {
        "phase": view.phase.value if moving else "waiting",
        "moving": moving,
        "stock": str(view.stock_size),
        "upcard": view.upcard,
        "can_draw": moving and moves.DRAW_STOCK in view.legal,
        "can_take": moving and moves.DRAW_DISCARD in view.legal,
        "can_pass": moving and moves.PASS in view.legal,
        "earlier": earlier,
        "latest": latest,
        "prompt": words.prompt(view, names),
        "hints": moving and turns.allows_hints(sitting),
        "sorts": _SORTS,
    }
    advice = hint.move if hint else None
    if hint:
        context["teaching"] = hint.reason
        context["prompt"] = f"The Expert would {words.bidding(hint.move)}."
    if sitting.hand.kind == Kind.LESSON:
        step = lesson.step(view.log)
        advice = step.move
        context |= {"teaching": step.teaching, "prompt": step.task}
    context["advised"] = advice.action.value if advice else ""

    arrangement = arrangement_of(view.hand, view.rules)
    if seat:
        context |= {
            "cards": hand_html(view, arrangement, prefs.sort, seat.order, advice),
            "sort": "" if seat.order else prefs.sort,
            "deadwood": str(arrangement.deadwood),
        }
    if isinstance(view, GinView):
        return context | _gin(view, arrangement)
    return context | _classic(view, moving)


def _gin(view: GinView, arrangement: Arrangement) -> dict[str, Any]:
    knocks = [move for move in view.legal if move.action is Action.KNOCK]
    whole = bool(knocks) and not arrangement.unmelded
    gin_with_discard = view.rules.knocks_by_discarding and any(
        not arrangement_of(tuple(set(view.hand) - set(move.cards)), view.rules).unmelded
        for move in knocks
    )
    stakes = []
    if view.rules.upcard_sets_stakes:
        stakes.append(f"Knock at {view.knock_limit}" if view.knock_limit else "Gin only")
        stakes += ["Points doubled"] * (view.multiplier > 1)
    draws_left = view.stock_size - DEAD_STOCK
    warning = ""
    if not view.rules.turns_pile_over and draws_left <= 4:
        left = {0: "Last turn", 1: "1 draw left"}.get(draws_left, f"{draws_left} draws left")
        warning = f"{left}, then the hand is void"
    big = whole and view.rules.knocks_by_discarding
    return {
        "counter": "Deadwood",
        "can_knock": bool(knocks),
        "knock_needs_card": bool(knocks) and moves.KNOCK not in knocks,
        "knock_label": "Big gin" if big else "Gin" if whole or gin_with_discard else "Knock",
        "stakes": stakes,
        "warning": warning,
    }


def _classic(view: ClassicView, moving: bool) -> dict[str, Any]:
    laying = (Action.MELD, Action.LAYOFF)
    rummy = view.seat is not None and view.seat not in view.opened
    last_pass = view.turnovers == MAX_TURNOVERS
    return {
        "classic": True,
        "counter": "Unmelded",
        "can_take_back": moving and bool(view.log) and view.log[-1].move.action in laying,
        "stakes": ["Rummy still possible"] * rummy,
        "warning": "Last stock: void when it runs out" if last_pass else "",
    }


def _over(
    request: HttpRequest, sitting: Sitting, seat: Seat | None, names: list[str]
) -> dict[str, Any]:
    hand, number = sitting.hand, seat.number if seat else None
    you = ["You" if index == number else name for index, name in enumerate(names)]
    view = sitting.view(number)
    last_turn = words.turns_told(words.since_own_move(view), you)[-1:]
    context: dict[str, Any] = {
        "phase": "over",
        "latest": " ".join(last_turn),
        "end": ending(sitting.state, you, number),
        "sheet": score_sheet(sitting.table.match, you, number),
        "ready": seat is not None and seat.ready,
        "awaited": [each.name for each in sitting.people if not each.ready],
    }
    if closed := why_closed(hand, played_it=seat is not None, user=request.user):
        return context | {"closed": closed}
    return context | {"deck": hand.deck, "salt": hand.salt}
