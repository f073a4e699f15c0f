"""The catalogues are whole and sound, and each reader gets their own language."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from django.conf import settings
from django.utils import translation

from games.players.names import guest_name, is_generated
from games.rules.cards import cards
from games.tables.presenters.words import meld_name
from tests.catalogues import catalogue_of
from tests.visitors import QUICK_WIN, Visitor, friends, member, soup, words

SOURCE = ("games", "leaderboard", "rummysite", "templates")
OTHERS = [code for code, _ in settings.LANGUAGES if code != "en"]
# A placeholder, a doubled percent sign or a stray one, or a tag.
FIXED_PARTS = re.compile(r"%\(\w+\)[+\d.]*[sdf]|%%?|<[^>]+>")


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    """What `makemessages` finds in a copy of the source."""
    copy = tmp_path_factory.mktemp("source")
    for folder in SOURCE:
        shutil.copytree(settings.BASE_DIR / folder, copy / folder)
    (copy / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "--locale", "de"]
    subprocess.run(command, cwd=copy, env={"PATH": os.environ["PATH"]}, check=True)
    return {(each.context, each.id) for each in catalogue_of("de", copy) if each.id}


def test_no_message_is_inside_an_f_string_where_makemessages_may_miss_it():
    files = (path for folder in SOURCE for path in (settings.BASE_DIR / folder).rglob("*.py"))
    assert [path for path in files if re.search(r"\{(_|\w*gettext)\('", path.read_text())] == []


def forms(text):
    return list(text) if isinstance(text, tuple | list) else [text]


@pytest.mark.parametrize("language", OTHERS)
def test_every_marked_message_is_translated_with_its_placeholders_and_tags(language, marked):
    catalogue = [each for each in catalogue_of(language) if each.id]
    done = {
        (each.context, each.id) for each in catalogue if all(forms(each.string)) and not each.fuzzy
    }
    assert marked ^ done == set(), "Run `python -m scripts.messages`, and translate these."
    for message in catalogue:
        english = [set(FIXED_PARTS.findall(text)) for text in forms(message.id)]
        for text in forms(message.string):
            assert set(FIXED_PARTS.findall(text)) in english, (message.id, text)


def test_two_players_at_one_table_each_read_their_own(db, decks):
    decks.append(QUICK_WIN)
    french, german = friends()
    french.defaults["HTTP_ACCEPT_LANGUAGE"], german.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr-CA", "de"
    french.move("draw stock", "discard QS")
    assert french.table.select_one('[aria-label*="le 9 de trèfle"]')
    assert "Vous avez défaussé la dame de pique." in french.text("#status")
    assert german.look().html["lang"] == "de"
    assert "Pik-Dame abgeworfen" in german.text("#status")
    assert french.text('#hand [data-card="JS"] b') == "V"
    assert german.text('#hand [data-card="JH"] b') == "B"
    assert float(german.table.select_one(".clock")["data-seconds"]) > 0


def test_a_choice_outranks_the_browsers_and_follows_an_account(db):
    nora = member("Nora")
    nora.defaults["HTTP_ACCEPT_LANGUAGE"] = "fr"
    assert nora.post("/language/", {"language": " ES", "next": "/rules/"}).url == "/rules/"
    nora.post("/language/", {"language": "tlh"})
    elsewhere = Visitor()
    elsewhere.sign_in("Nora")
    assert [each.page("/").html["lang"] for each in (nora, elsewhere)] == ["es", "es"]
    offered = [each.text for each in nora.page("/").select(".languages button")]
    assert offered == ["English", "Español", "Français", "Deutsch"]


def test_records_and_the_apis_codes_do_not_change_with_the_language(visitor, decks):
    visitor.win(decks)
    record, german = f"{visitor.replay_url}record.jsonl", {"Accept-Language": "de"}
    assert visitor.get(record, headers=german).content == visitor.get(record).content
    told, english = (visitor.get("/api/v1/me", headers=each).json() for each in (german, {}))
    assert told["code"] == english["code"] and told["detail"] != english["detail"]


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "three kings"), ("fr", "trois rois"), ("es", "tres reyes"), ("de", "drei Könige")],
)
def test_a_set_takes_its_languages_plural(language, name):
    with translation.override(language):
        assert meld_name(cards("KS KH KD")) == name


@pytest.mark.parametrize(
    ("language", "formal"), [("es", r"\b[Uu]sted|\bHa \w+do\b"), ("de", r"\b(Sie|Ihre?[mnrs]?)\b")]
)
def test_the_account_pages_never_turn_formal(db, language, formal):
    visitor = member("Nora")
    visitor.cookies["django_language"] = language
    forms = {"password/change/": {"oldpassword": "x"}, "logout/": {}, "password/reset/": {}}
    forms |= {"login/": {"login": "Nora", "password": "x"}, "signup/": {"email": "x"}}
    for path, form in forms.items():
        page = soup(visitor.post(f"/accounts/{path}", form, follow=True))
        assert (page.html["lang"], re.findall(formal, words(page.body))) == (language, []), path


@pytest.mark.parametrize("language", OTHERS)
def test_a_guests_name_is_in_their_language(language):
    with translation.override("en"):
        english = {word for _ in range(500) for word in guest_name().split()[:2]}
    with translation.override(language):
        names = [guest_name() for _ in range(50)]
    assert all(map(is_generated, names))
    assert sum(set(name.split()[:2]) <= english for name in names) < 10
