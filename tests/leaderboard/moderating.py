"""Reporting and moderating through the pages."""

from games.daily import calendar
from games.daily.models import DailyDeal
from leaderboard.models import Ruling
from tests.visitors import QUICK_WIN, Visitor, soup, words

SCORES, CASES = "/admin/leaderboard/score/", "/admin/leaderboard/case/"
PLAYERS, LOG = "/admin/players/player/", "/admin/leaderboard/ruling/"
QUEUE = f"{CASES}?waiting__exact=1"


def rule(staff, listing, action, *rows, **form):
    form = {"action": action, "_selected_action": [row.pk for row in rows], **form}
    return staff.post(listing, {"reason": "A <b>good</b> reason."} | form)


def asked(staff, listing, action, row):
    """The page that asks for a reason, and what its form holds for `rule` to send back."""
    page = soup(staff.post(listing, {"action": action, "_selected_action": row.pk, "index": 0}))
    return page, {"shown": page.select_one("[name=shown]")["value"]}


def undo_latest(staff):
    return rule(staff, LOG, "undo", Ruling.objects.latest("pk"))


def logged():
    return list(Ruling.objects.order_by("pk").values_list("act", flat=True))


def told(staff):
    return " ".join(map(words, staff.page("/admin/").select(".messagelist")))


def reporter():
    visitor = Visitor()
    visitor.start()
    return visitor


def report(score, note=""):
    visitor = reporter()
    visitor.post(f"/leaderboard/report/score/{score.pk}/", {"note": note})
    return visitor


def report_name(visitor, player, note=""):
    return visitor.post(f"/leaderboard/report/name/{player.pk}/", {"note": note})


def waiting(staff):
    return words(staff.page("/admin/").select_one("#reports-waiting"))


def found(staff, listing, **query):
    return [words(row) for row in staff.page(listing, **query).select("#result_list tbody tr")]


def win_daily(visitor):
    """With a first attempt that matches Par."""
    deal = {"deck": " ".join(QUICK_WIN), "par": 68, "par_moves": ["draw stock", "knock"]}
    DailyDeal.objects.get_or_create(day=calendar.today(), defaults=deal)
    visitor.start("/daily/play/")
    visitor.move("draw stock", "knock")
    return visitor.table_state.hand.score
