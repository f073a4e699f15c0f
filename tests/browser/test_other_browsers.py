"""The main journeys and the layouts, in Safari's engine and in Firefox."""

import pytest

from games.bots.families import BOT_FAMILIES
from games.players.models import Player
from games.study import supply
from games.study.models import Puzzle
from tests.browser import engines
from tests.browser.conftest import let_requests_finish
from tests.browser.long_games import ILLEGIBLE, SCREENS, TABLES
from tests.daily.conftest import deals  # noqa: F401
from tests.visitors import QUICK_WIN, QUICK_WIN_POINTS, Visitor, bot_move, friends, state_at

OPENERS = {
    "webkit": engines.webkit,
    "webkit-zoomed": lambda site: engines.webkit(site, zoom=2),
    "firefox": engines.firefox,
    "safari-16": lambda site: engines.webkit(site, "--features=-PopoverAttribute"),
}
in_both = pytest.mark.parametrize("engine", ["webkit", "firefox"], indirect=True)


@pytest.fixture(scope="module")
def engine(request, site):
    with OPENERS[request.param](site) as opened:
        yield opened


@pytest.fixture
def window(engine, server, transactional_db):
    engine.resize(450, 800)
    yield engine
    engine.driver.get(f"{engine.site}/robots.txt")
    error = engine.run("const { error } = sessionStorage; sessionStorage.clear(); return error")
    let_requests_finish(server)
    assert not error


@in_both
@pytest.mark.parametrize("family", BOT_FAMILIES)
def test_a_hand_of_each_family_is_played_to_its_end(window, family):
    lesson, visitor = BOT_FAMILIES[family].lesson, Visitor()
    visitor.start("/learn/", rules=lesson.rules.id)
    window.visit(visitor, visitor.url)
    while (table_state := visitor.table_state).in_play:
        window.make_move(str(lesson.step(table_state.cards.log).move))
    assert window.text("#status h2").startswith("You")


@in_both
def test_a_first_visit_plays_in_one_press_and_gets_its_tick(window, real_shuffles):
    window.visit(Visitor(), "/")
    window.press("#quick-play button")
    window.wait_for("#moves")
    while state_at(window.driver.current_url).in_play:
        window.make_move(bot_move(window.driver.current_url))
    window.wait_for("#checked[data-verdict=fair]")


@in_both
def test_a_live_table_shows_the_other_players_move(window, decks):
    decks.append(QUICK_WIN)
    host, guest = friends()
    window.visit(guest, guest.url)
    host.look()
    host.move("draw stock", "discard QS")
    window.wait_for('#discard [data-card="QS"]')
    window.make_move("draw discard")
    assert "QS" in guest.table_state.cards.hands[1]


@in_both
def test_the_daily_is_played_and_ranked(window, deals):  # noqa: F811
    window.visit(Visitor(), "/daily/")
    window.press("#play-daily button")
    window.make_move("draw stock")
    window.make_move("knock")
    assert str(QUICK_WIN_POINTS) in window.text("#daily-result .figures")


@in_both
def test_a_puzzle_is_solved_and_links_are_underlined(window):
    supply.load_starter_if_empty()
    puzzle = Puzzle.objects.filter(rules_id="gin", theme="safe-discard").earliest("key")
    window.visit(Visitor(), puzzle.get_absolute_url())
    lines = """return [...document.querySelectorAll("#skip, .colophon a")]
        .map((link) => getComputedStyle(link).textDecorationLine)"""
    assert set(window.run(lines)) == {"underline"}
    window.press(f'#hand label:has([value="{puzzle.content.solution[-2:]}"])')
    window.press("#answer [value=discard]")
    assert window.text("#headline") == "Right"


@pytest.mark.parametrize("engine", ["webkit-zoomed", "firefox"], indirect=True)
@pytest.mark.parametrize("table", ["gin", "rummy500-6", "indian-4", "classic-match"])
def test_all_text_at_a_crowded_table_can_be_read(window, table):
    visitor, found = TABLES[table](), {}
    visitor.cookies["django_language"] = "de"
    for is_large in (False, True):
        Player.objects.update(large_print=is_large)
        window.visit(visitor, visitor.url)
        for screen in SCREENS:
            window.resize(*screen)
            found |= dict.fromkeys(window.run(ILLEGIBLE), (screen, is_large))
    assert found == {}


@pytest.mark.parametrize("engine", ["safari-16"], indirect=True)
def test_without_popovers_panels_stay_shut_until_asked_for_and_the_table_plays(window, decks):
    def shown():
        return window.run(
            """return [...document.querySelectorAll("[popover]:not(.inset)")]
                .filter((panel) => panel.offsetHeight).map((panel) => panel.id)"""
        )

    decks.append(QUICK_WIN)
    (visitor := Visitor()).start()
    window.visit(visitor, visitor.url)
    assert (window.run("return 'popover' in document.body"), shown()) == (False, [])
    window.make_move("draw stock")
    window.press("#menu-open")
    assert shown() == ["menu"]
    window.press("#seal")
    assert shown() == ["fair"]
    window.press("#fair-close")
    window.press("#hint")
    window.press("#hint-anyway")
    assert "knock" in window.text(".advice")
    assert shown() == []
    window.make_move("knock")
