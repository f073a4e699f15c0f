import pytest

from games.players import names
from games.players.models import Player
from tests.visitors import member, soup, words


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
    "name", ["The House", "the h0use", "\u0415xpert", "Club Ruby", "Moderator Jo", "Adm1n", "You"]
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


def test_a_generated_name_is_always_a_fair_one():
    for _ in range(200):
        name = names.guest_name()
        names.check_not_reserved(name)
        assert names.tidy(name) == name
