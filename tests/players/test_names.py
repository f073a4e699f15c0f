import pytest

from games.players import names
from games.players.models import Player, User
from tests.visitors import PASSWORD, Visitor, member, soup, words


def complaint(visitor, name):
    return " ".join(map(words, soup(visitor.sign_up(name)).select(".errorlist")))


@pytest.mark.parametrize(
    "name", ["Zoë", "José María", "Ольга", "山田太郎", "محمد", "हिन्दी", "O'Neil"]
)
def test_accents_and_other_scripts_are_welcome(db, name):
    assert member(name).player.name == name


def test_stray_spaces_and_letter_case_are_ignored(visitor):
    assert member("  Nora   Charles ").player.name == "Nora Charles"
    assert visitor.sign_in(" nORA  charles").status_code == 302


@pytest.mark.parametrize(
    "name", ["PAULO", "P\u0430ulo", "Pau1o", "PauIo", "Paul0", "Ｐａｕｌｏ", "Pau_lo", "\u03a1aulo"]
)
def test_nobody_can_pose_as_another_player(visitor, name):
    member("Paulo")
    assert "taken, or looks too like" in complaint(visitor, name)


@pytest.mark.parametrize(
    "name",
    ["The House", "the h0use", "\u0415xpert", "Club Ruby", "A bot", "Moderator Jo", "Adm1n", "You"],
)
def test_nobody_can_pose_as_a_bot_or_a_moderator(visitor, name):
    assert "a bot's or a moderator's" in complaint(visitor, name)


@pytest.mark.parametrize(
    "name",
    ["Pau\u200blo", "\u202eoluaP", "Pa\u3164", "Pa\ufe0f", "=1+1", "<b>x</b>", "x", "x" * 25],
)
def test_invisible_characters_markup_and_odd_lengths_are_refused(visitor, name):
    assert "A name" in complaint(visitor, name)
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    ("name", "typed"), [("Işık", "IŞIK"), ("IŞIK", "ışık"), ("İpek", "ipek"), ("ipek", "İPEK")]
)
def test_turkish_names_sign_in_in_either_case(visitor, name, typed):
    member(name)
    assert visitor.sign_in(typed).status_code == 302


def test_names_that_differ_by_an_accent_each_sign_in_as_themselves(db):
    for name in ("Jose", "José"):
        member(name)
    for name in ("Jose", "José"):
        visitor = Visitor()
        visitor.sign_in(name.upper())
        assert visitor.player.name == name


def test_a_name_that_would_now_be_refused_still_signs_in(visitor):
    User.objects.create_user("A bot", password=PASSWORD)
    assert visitor.sign_in("a BOT").status_code == 302


@pytest.mark.parametrize(
    ("name", "typed"),
    [("José", "jose"), ("Émile", "émile"), ("Иван", "иван"), ("Renée 王", "王"), ("Søren", "SOR")],
)
def test_a_search_ignores_case_and_accents(db, name, typed):
    member("Nick")
    wanted = member(name).player
    assert list(Player.objects.search(typed)) == [wanted]


def test_a_guest_chooses_a_name_and_goes_back(visitor, decks):
    page = visitor.win(decks).page("/accounts/name/", next=visitor.url)
    form = {"name": "Asta", "next": page.select_one("[name=next]")["value"]}
    assert visitor.post("/accounts/name/", form).url == visitor.url
    assert visitor.board()[0][1] == "Asta"
    assert visitor.player.is_guest


def test_a_guests_name_is_held_to_the_same_rules_and_the_way_back_to_this_site(visitor):
    member("Nora")
    assert "taken" in visitor.post("/accounts/name/", {"name": "N0ra"}).text
    answer = visitor.post("/accounts/name/", {"name": "Asta", "next": "//example.com/"})
    assert answer.url == "/accounts/"


def test_a_generated_name_is_always_a_fair_one():
    for _ in range(200):
        name = names.guest_name()
        names.check_not_reserved(name)
        assert names.tidy(name) == name


@pytest.mark.parametrize(
    "name", ["Moderador", "Das Haus", "Ehemaliges Mitglied", "La Casa", "Modératrice", "Invitado"]
)
def test_the_sites_own_names_are_reserved_in_every_language(visitor, name):
    assert "could be taken for" in soup(visitor.sign_up(name)).select_one(".errorlist").text
