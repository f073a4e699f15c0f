import json

import pytest

from games.api.models import Token
from games.players.models import User
from tests.api.clients import Program, token_of
from tests.visitors import PASSWORD, member, soup, words


def test_a_token_is_shown_once_and_never_stored(program):
    assert program.get("/me")["name"] == "Nora"
    assert program.token not in program.owner.get("/accounts/tokens/").text
    assert program.token[6:] not in str(list(Token.objects.values()))
    download = program.owner.download()["tokens.json"]
    assert json.loads(download)[0]["scopes"] == ["read", "play"]
    assert Token.objects.get().digest not in download


def test_a_token_does_only_what_its_scopes_allow(program):
    reader, player = (Program(token_of(program.owner, scope)) for scope in ("read", "play"))
    assert reader.post("/tables", 403, rules="gin")["code"] == "no_such_scope"
    assert "“read”" in player.get("/me", 403)["detail"]
    assert reader.get("/me/matches")["items"] == []
    assert player.start()["asks"] == "move"


def test_a_signed_in_browser_is_no_token(program):
    answer = program.owner.get("/api/v1/me")
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")


def test_a_double_tap_makes_one_token_and_cannot_revive_it(db):
    owner, form = member("Nora"), {"name": "Mine", "scopes": "read", "press": "abc"}
    shown = {soup(owner.post("/accounts/tokens/", form)).select_one("#token").text for _ in "12"}
    (token,) = shown
    owner.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")
    assert not soup(owner.post("/accounts/tokens/", form)).select("#token, #tokens")
    Program(token).get("/me", 401)


def test_only_its_owner_revokes_a_token(program):
    member("Otto").post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/")
    program.get("/me")


@pytest.mark.parametrize("ending", ["password", "shut", "deleted"])
def test_tokens_end_with_the_password_or_the_account(program, ending):
    program.owner.post("/accounts/reauthenticate/", {"password": PASSWORD})
    new = {"oldpassword": PASSWORD, "password1": PASSWORD * 2, "password2": PASSWORD * 2}
    {
        "password": lambda: program.owner.post("/accounts/password/change/", new),
        "shut": lambda: User.objects.update(is_active=False),
        "deleted": lambda: program.owner.post("/accounts/delete/", {"confirm": "Nora"}),
    }[ending]()
    assert program.get("/me", 401)["code"] == "unauthorized"


def test_an_account_has_ten_tokens_at_most(program):
    for _ in range(9):
        token_of(program.owner)
    answer = program.owner.post("/accounts/tokens/", {"name": "More", "scopes": "read"})
    assert "You can have 10 tokens at once" in words(soup(answer))


def test_requests_are_limited_by_player_or_else_by_address(program, anyone, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"api": "1/minute"}
    for client, path in ((anyone, "/hands"), (program, "/me")):
        client.get(path)
        assert "the limit is 1 per 1 minute" in client.get(path, 429)["detail"]


def test_bad_tokens_are_limited_by_address_and_told_when_to_try_again(db, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"api": "2/minute"}
    answers = [Program(f"guess{n}").client.get("/api/v1/me") for n in range(3)]
    assert [answer.status_code for answer in answers] == [401, 401, 429]
    assert 0 < int(answers[-1]["Retry-After"]) <= 60


def test_a_good_token_on_a_public_route_is_counted_by_its_player(program, anyone, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"api": "1/minute"}
    for client in (anyone, program):
        client.get("/hands")
        client.get("/hands", 429)
