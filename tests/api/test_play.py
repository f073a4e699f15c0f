import pytest

from games.play.models import Hand, Table
from games.rules.deals import sha256
from games.rules.rulesets import RULESETS
from games.rules.view_json import view_as_json
from leaderboard.models import Standing
from tests.api.clients import faults, program_of
from tests.jobs import run_jobs
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS, bot_move, friends, state_at


@pytest.mark.parametrize("rules", RULESETS.values(), ids=RULESETS)
def test_a_program_plays_a_whole_match_of_any_game(program, rules):
    program.start(rules.id, options=rules.short_match.options)
    table_state = state_at(program.at)
    assert program.table["view"] == view_as_json(table_state.view(0))
    program.play_out()
    (match,) = program.get("/me/matches")["items"]
    assert (match["ending"], match["totals"]) == ("played out", program.table["totals"])
    assert (match["place"] == 1) == (program.table["winner"] == 0)
    assert program.get("/me/hands")["items"][0]["result"] == program.table["result"]
    assert program.act("next", 409)["code"] == "match_over"
    assert not Standing.objects.exists()
    assert not faults()


def test_a_move_sent_twice_is_made_once(program):
    body = {"version": program.start()["version"], "move": " DRAW  Stock "}
    assert len(program.post(f"{program.at}/move", **body)["view"]["hand"]) == 11
    assert program.post(f"{program.at}/move", 409, **body)["code"] == "moved_on"


def test_a_start_sent_twice_makes_one_table(program):
    assert program.start(request_id="a")["id"] == program.start(request_id="a")["id"]
    assert program.get("/tables") == [program.table["id"]]


@pytest.mark.parametrize(
    ("move", "status", "code"), [("discard KS", 409, "draw_first"), ("fold", 422, "not_a_move")]
)
def test_a_bad_move_is_refused_with_a_code(program, move, status, code):
    before = program.start()
    assert program.act("move", status, move=move)["code"] == code
    assert program.get(program.at) == before


@pytest.mark.parametrize(
    ("terms", "said"),
    [
        ({"rules": "bridge"}, "rules: Input should be"),
        ({"rules": "classic", "opponent": "master"}, "opponent is one of casual, club, expert"),
        ({"rules": "gin", "players": 3}, "players is one of 2"),
        ({"rules": "gin", "options": {"jokers": True}}, "no house rule 'jokers'"),
        ({"rules": "gin", "oponent": "club"}, "oponent: Extra inputs"),
    ],
)
def test_terms_that_the_game_lacks_are_named(program, terms, said):
    assert said in program.post("/tables", 422, **terms)["detail"]
    assert not Table.objects.exists()


def test_the_master_answers_after_the_request(program):
    program.start(" Arcade ", opponent="MASTER")
    program.move("draw stock")
    program.move(program.table["view"]["legal"][0])
    assert (program.table["asks"], program.table["view"]["legal"]) == ("wait", [])
    run_jobs("bots")
    assert program.get(program.at)["asks"] == "move"


def test_a_token_reaches_no_table_that_people_are_ranked_or_met_at(program):
    ways = [("/play/", {}), ("/daily/play/", {}), ("/new/", {"rules": "gin", "company": "friends"})]
    for path, form in ways:
        program.owner.start(path, **form)
        at = program.owner.url.rstrip("/")
        assert program.get(at, 403)["code"] == "played_on_the_site"
        program.post(f"{at}/move", 403, version=int(program.owner.version), move="draw stock")
    assert program.get("/tables") == []


def test_nor_anyone_elses(program):
    program.start()
    other, (host, _) = program_of("Otto", bot=True), friends()
    for at in (program.at, host.url.rstrip("/")):
        other.get(at, 404)
        other.post(f"{at}/leave", 404)
        other.post(at.replace("tables", "challenges") + "/accept", 404)


def test_a_match_begun_through_the_api_stays_off_the_boards_on_the_page_too(program, decks):
    decks.append(QUICK_WIN)
    program.start()
    program.owner.look(f"{program.at}/")
    program.owner.move("draw stock", "knock")
    assert state_at(program.at).hand.points == QUICK_WIN_POINTS
    assert program.owner.board(rules="arcade") == []


def test_five_matches_may_be_under_way(program):
    for _ in range(5):
        program.start()
    assert program.post("/tables", 409, rules="gin")["code"] == "too_many_matches"
    assert Table.objects.count() == 5
    program.act("leave", 204)
    program.start()


def test_moves_and_tables_count_against_the_sites_own_limits(program, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"moves": "1/minute", "tables": "1/minute"}
    program.start()
    program.move("draw stock")
    assert program.act("move", 429, move="knock")["code"] == "moves"
    assert program.owner.post("/play/").status_code == 429


def test_a_program_cuts_each_deck_against_a_promise(program, real_shuffles):
    first = program.post("/promises")
    assert program.start("gin", token=first["token"], cut="one")["has_your_cut"]
    while program.table["asks"] == "move":
        program.move(bot_move(program.at))
    second = program.table["promise"]
    assert program.act("next", cut="two")["has_your_cut"]
    shuffles = [hand.shuffle for hand in Hand.objects.order_by("pk")]
    assert [(sha256(each["secret"]), each["cuts"]) for each in shuffles] == [
        (first["promise"], ["one"]),
        (second, ["two"]),
    ]
    assert program.get("/me/hands")["items"][0]["shuffle"]["cuts"] == ["one"]
    assert not program.start("gin", token=first["token"], cut="again")["has_your_cut"]
