"""Every kind of page, in a pseudo-locale that shows up unmarked text, and in each real language."""

import re
import string

import pytest
from babel.messages import Catalog, mofile
from django.core.management import call_command
from playwright.sync_api import expect

from games.bots.families import BOT_FAMILIES
from games.play.models import Table
from games.players.models import Player
from games.rules.rulesets import RULESETS
from games.study.models import Puzzle
from rummysite.operating import announcements
from tests.browser.pages import PHONE, check_page, check_table, make_move, quick_play
from tests.catalogues import catalogue_of
from tests.harness.servers import wait_until
from tests.jobs import run_jobs
from tests.site.addresses import World, routes
from tests.site.test_languages import FIXED_PARTS, OTHERS, forms
from tests.tournaments.events import Event
from tests.visitors import Visitor, bot_move, friends

# Under Russian's code, so that Django's own words and dates are Cyrillic too.
PSEUDO = "ru"
LETTERS = "абцдефгчийклмнопщрстувшхыз"
CYRILLIC = str.maketrans(string.ascii_letters, LETTERS + LETTERS.upper())
SAME_IN_ANY_LANGUAGE = {"Rummy", "UTC", "GMT", "Esc", "BOT", "nora@example.com"}
LIBRARIES_OWN = {"Search", "E-mail"}  # in the Russian of Django's admin and of allauth
# A link, a tag inside <noscript>, and a table's code.
NOT_WORDS = (r"http\S+", r"</?\w+>", r"\b[A-Z\d]{3} [A-Z\d]{3}\b")
TYPED = {"Friday", "The Larks", "Testing."}

SHOWN_TEXT = """() => {
    const exempt = "script, style, code, pre, [translate=no], [lang]:not(html)";
    const spoken = ["aria-label", "title", "placeholder", "alt", "data-says"];
    return [...document.querySelectorAll("title, body, body *")]
        .filter((each) => !each.closest(exempt))
        .flatMap((each) => [
            ...[...each.childNodes].filter((node) => node.nodeType == 3).map((node) => node.data),
            ...spoken.map((name) => each.getAttribute(name) ?? ""),
        ]);
}"""
TOO_BIG = """() => {
    const root = document.documentElement;
    const labelled = "button, .button, nav a, h1:not(.rail *), .rail small, .felt";
    const cut = [...document.querySelectorAll(labelled)].filter(
        (each) => !each.matches(".card, .pile, :has(> .card, > .back)") && each.clientWidth > 1
            && each.scrollWidth > each.clientWidth + 1);
    const tall = document.querySelector("#moves") && root.scrollHeight > 740;
    return [...cut.map((each) => each.innerText), root.scrollWidth > 360 && "wide", tall && "tall"]
        .filter(Boolean);
}"""


def disguised(text):
    parts = re.split(f"({FIXED_PARTS.pattern})", text)
    return "".join(each if odd % 2 else each.translate(CYRILLIC) for odd, each in enumerate(parts))


@pytest.fixture
def pseudo_locale(settings, tmp_path):
    catalogue = Catalog(locale="en", fuzzy=False)
    for each in filter(lambda each: each.id, catalogue_of("de")):
        texts = tuple(map(disguised, forms(each.id)))
        catalogue.add(each.id, texts if each.pluralizable else texts[0], context=each.context)
    (folder := tmp_path / PSEUDO / "LC_MESSAGES").mkdir(parents=True)
    with (folder / "django.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, tmp_path]
    settings.LANGUAGES = [*settings.LANGUAGES, (PSEUDO, "Псевдо")]


class Reader:
    """Reads a visitor's pages in every language, and notes what is wrong with them."""

    def __init__(self, page, site):
        self.page, self.site, self.faults, self.seen = page, site, set(), set()

    def read(self, visitor, path="", fitting=OTHERS):
        path = path or visitor.url
        self.seen.add(path)
        cookies = {name: each.value for name, each in visitor.cookies.items()}
        self.page.context.clear_cookies()
        for language in [PSEUDO, *fitting]:
            jar = (cookies | {"django_language": language}).items()
            self.page.context.add_cookies(
                [{"name": k, "value": v, "url": self.site} for k, v in jar]
            )
            assert self.page.goto(path).status < 500, (language, path)
            found = self.unmarked() if language == PSEUDO else self.page.evaluate(TOO_BIG)
            self.faults |= {(language, path, each) for each in found}

    def unmarked(self):
        names = {*Player.objects.values_list("name", flat=True), *TYPED, *SAME_IN_ANY_LANGUAGE}
        names |= LIBRARIES_OWN
        known = "|".join([*NOT_WORDS, *map(re.escape, sorted(names, key=len, reverse=True))])
        texts = (re.sub(known, "", each).strip() for each in self.page.evaluate(SHOWN_TEXT))
        return [each for each in texts if re.search("[A-Za-z]{3}", each)]


@pytest.fixture
def reader(new_page, site, pseudo_locale):
    reader = Reader(new_page(PHONE), site)
    yield reader
    assert not reader.faults, "\n".join(map(str, sorted(reader.faults)))


def test_every_page_is_translated_and_fits_a_phone(reader, decks, clock):
    world = World(decks)
    run_jobs("reviews")
    for path in sorted({world.address(route) for route in routes()}):
        in_admin = path.startswith("/admin/")
        visitor = world.people["moderator" if in_admin else "player"]
        answer = visitor.get(path)
        if (
            answer.status_code == 200
            and "html" in answer["Content-Type"]
            and b"<html" in answer.content
        ):
            reader.read(visitor, path, fitting=() if in_admin else OTHERS)
    for path in ("/", "/accounts/signup/", "/accounts/login/", "/no-such-page/"):
        reader.read(Visitor(), path)
    assert {"/privacy/", "/lobby/", "/accounts/", world.event.url} <= reader.seen


@pytest.mark.parametrize("rules", RULESETS)
def test_every_game_is_translated_and_fits_a_phone(reader, rules):
    player = Visitor()
    reader.read(player, f"/rules/{rules}/")
    player.start("/new/", rules=rules)
    player.move(bot_move(player.url))
    player.act("hint")
    reader.read(player)
    player.play_out()
    reader.read(player)
    player.post(f"{player.replay_url}review/")
    run_jobs("reviews")
    reader.read(player, player.replay_url)
    if rules in BOT_FAMILIES:
        player.start("/learn/", rules=rules)
        reader.read(player)
    player.get("/puzzles/")
    if puzzle := Puzzle.objects.filter(rules_id=rules).first():
        player.post(puzzle.get_absolute_url(), {"move": puzzle.content.wrong[0]})
        reader.read(player, puzzle.get_absolute_url())


def test_live_tables_and_a_swiss_are_translated_and_fit_a_phone(reader):
    host, guest = friends(start=False)
    reader.read(host)
    reader.read(guest)
    host.act("start")
    Table.objects.update(code="WWWWWW")  # the widest
    for person in (host, guest, Visitor()):
        reader.read(person, host.url)
    event = Event()
    reader.read(event.organiser, event.url)
    for _ in range(2):
        event.play_round()
    reader.read(event.players[0])
    reader.read(event.players[0], event.url)


def test_a_language_is_chosen_with_one_tap_and_a_notice_reaches_the_table(new_page):
    page = new_page(PHONE, locale="fr-FR")
    page.goto("/rules/")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.get_by_role("button", name="Deutsch").tap()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    check_page(page)
    quick_play(page)
    call_command("announce", "Neustart um 21 Uhr.")
    announcements.reader.read()
    make_move(page, "draw stock", touch=True)
    expect(page.get_by_text("Neustart um 21 Uhr.")).to_be_visible()
    check_table(page)


def test_changing_language_keeps_the_board_that_was_open(new_page):
    page = new_page()
    page.goto("/leaderboard/")
    page.get_by_role("link", name="Ratings", exact=True).click()
    page.wait_for_url("**/*board=rating*")
    page.click(".languages [value=de]")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert "board=rating" in page.url


def test_the_offline_page_follows_a_change_of_language(new_page):
    page = new_page(service_workers="allow")
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready")
    page.click(".languages [value=de]")
    kept = "async () => (await caches.match('/offline/'))?.text()"
    wait_until(lambda: 'lang="de"' in (page.evaluate(kept) or ""))
