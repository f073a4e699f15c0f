"""A deck follows from a promised secret and the players' cuts, and nobody can choose it."""

import json
import re
import subprocess
import sys
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.play import shuffles
from games.play.models import Hand, SpentPromise, Table
from games.rules.deals import sha256
from games.rules.errors import Malformed
from games.rules.records import parse_record, referee
from tests.harness.servers import CHECKOUT
from tests.racing import at_once
from tests.tournaments.events import Event
from tests.visitors import Visitor, bot_move, friends, member, words

pytestmark = pytest.mark.usefixtures("db", "real_shuffles")


def filled(form, **more):
    """What a browser would send, and the form's promise."""
    fields = {each["name"]: each.get("value", "") for each in form.select("input[type=hidden]")}
    return fields | more, form["data-promise"]


def quick_play(visitor, cut="my cut", **more):
    fields, promise = filled(visitor.page("/").select_one("#quick-play"), cut=cut, **more)
    visitor.start(**fields)
    return fields, promise


def record_of(visitor):
    return json.loads(visitor.get(visitor.look().select_one("#record")["href"]).text)


def play_out(*people):
    while (table_state := people[0].table_state).in_play:
        mover = next(each for each in people if each.player == table_state.mover.player)
        mover.look()
        mover.move(bot_move(mover.url))
    for each in people:
        each.look()


@pytest.mark.parametrize(("rules", "players"), [("arcade", 2), ("rummy500", 5), ("indian", 2)])
def test_the_manuals_checker_gets_the_deck_from_the_promised_secret_and_the_cut(
    visitor, rules, players
):
    _, promise = quick_play(visitor, "  kitchen, täble ", rules=rules, players=players)
    visitor.play_out()
    record = record_of(visitor)
    assert (sha256(record["shuffle"]["secret"]), record["shuffle"]["cuts"]) == (
        promise,
        ["kitchen, täble"],
    )
    [checker] = re.findall(
        r"```python\n(.*?)```", (CHECKOUT / "docs/fairness.md").read_text(), re.S
    )

    def check(line):
        command = [sys.executable, "-I", "-c", checker]
        return subprocess.run(
            command, input=json.dumps(line), text=True, capture_output=True, check=False
        )

    assert (check(record).returncode, promise in check(record).stdout) == (0, True)
    assert check(record | {"deck": " ".join(reversed(record["deck"].split()))}).returncode


@pytest.mark.django_db(transaction=True)
def test_replay_and_verify_refuse_a_deck_that_its_shuffle_does_not_give(visitor):
    quick_play(visitor)
    visitor.play_out()
    record = record_of(visitor)
    assert referee(parse_record(json.dumps(record))) == record["result"]
    call_command("verify", stdout=StringIO())
    record["shuffle"]["cuts"] = ["another"]
    with pytest.raises(Malformed, match="secret and cuts"):
        referee(parse_record(json.dumps(record)))
    Hand.objects.update(shuffle=Hand.objects.get().shuffle | {"cuts": []})
    with pytest.raises(CommandError, match="Faults: 1"):
        call_command("verify", stdout=StringIO())


def test_each_hand_has_a_new_promise_and_no_secret_shows_before_its_hand_ends(visitor):
    _, first = quick_play(visitor)
    secret = visitor.table_state.hand.shuffle["secret"]
    assert visitor.text("#promise") == first
    assert secret not in visitor.get(visitor.url).text + str(visitor.download())
    visitor.play_out()
    second, coming = visitor.table.select_one("#next")["data-promise"], Table.objects.get().secret
    assert visitor.text("#secret") == secret
    assert coming not in visitor.get(visitor.url).text + str(visitor.download())
    visitor.act("next", cut="again")
    assert visitor.table_state.hand.shuffle == {
        "secret": coming,
        "cuts": ["again"],
        "promises": [second, ""],
    }
    assert second == sha256(coming) != first


def test_a_form_sent_again_never_deals_from_its_secret_even_after_a_deletion(visitor):
    fields, promise = quick_play(visitor)
    visitor.play_out()
    visitor.player.delete()
    (again := Visitor()).start(**fields | {"cut": "chosen with the secret known"})
    shuffle = again.table_state.hand.shuffle
    assert (sha256(shuffle["secret"]) != promise, shuffle["cuts"]) == (True, [])
    again.play_out()
    assert "dealt without your cut" in again.text("#checked")
    assert again.table.select_one("#checked").has_attr("data-missed")


def test_a_double_tap_is_one_deal_with_its_cut(visitor):
    fields, _ = quick_play(visitor)
    visitor.start(**fields)
    assert Hand.objects.get().shuffle["cuts"] == ["my cut"]


@pytest.mark.django_db(transaction=True)
def test_two_people_who_send_one_promise_at_once_do_not_share_its_secret():
    fields, promise = filled(Visitor().page("/").select_one("#quick-play"), cut="same")
    at_once(*(lambda: Visitor().post("/play/", fields) for _ in range(2)))
    secrets = [sha256(hand.shuffle["secret"]) for hand in Hand.objects.all()]
    assert (len(secrets), secrets.count(promise)) == (2, 1)


def test_a_promise_is_forgotten_only_after_its_token_has_run_out(visitor, clock):
    fields, promise = quick_play(visitor)
    clock.shift(2 * shuffles.KEPT_FOR + timedelta(seconds=1))
    shuffles.forget_old_promises()
    assert not SpentPromise.objects.exists()
    visitor.start(**fields)
    assert sha256(visitor.table_state.hand.shuffle["secret"]) != promise


@pytest.mark.parametrize("cut", ["x" * 101, "a\0b", "two\nlines"])
def test_a_cut_that_is_too_long_or_no_line_is_refused_and_spends_nothing(visitor, cut):
    fields, _ = filled(visitor.page("/").select_one("#quick-play"), cut=cut)
    answer = visitor.post("/play/", fields)
    assert (answer.status_code, "one line of up to 100" in answer.text) == (400, True)
    assert not SpentPromise.objects.exists()


def test_everyone_at_a_table_cuts_one_promise_and_the_last_to_cut_learns_nothing():
    host, guest = Visitor(), Visitor()
    fields, promise = filled(host.page("/new/").select_one("#new-table"), cut="<b>host</b>")
    host.start("/new/", **fields, rules="arcade", company="friends")
    assert guest.look(host.url).select_one("#sit")["data-promise"] == promise
    page = guest.get(host.url).text
    assert Table.objects.get().secret not in page and "host&lt;" not in page
    guest.act("sit", cut="guest")
    host.look()
    host.act("start")
    play_out(host, guest)
    assert guest.text("#cuts") == "<b>host</b>,guest"
    assert sha256(guest.text("#secret")) == promise
    assert not Visitor().look(host.url).select("#secret")


def test_whoever_the_clock_deals_without_is_told_and_the_other_is_not(clock):
    host, guest = friends()
    play_out(host, guest)
    fields, _ = filled(host.table.select_one("#early-cut"), cut="early")
    unasked = {"Cut-Unasked": "true"}
    assert host.post(f"{host.url}cut/", fields, headers=unasked)["Cut-Taken"] == "true"
    second_device = fields | {"cut": "later"}
    assert host.post(f"{host.url}cut/", second_device, headers=unasked)["Cut-Taken"] == "false"
    if not host.table_state.match.ending:
        clock.shift(31)
    else:
        host.act("next")
        guest.act("next")
    assert "without your cut" not in words(host.look().select_one("#fair"))
    assert "without your cut" in words(guest.look().select_one("#fair"))
    assert host.table_state.hand.shuffle["cuts"] == ["early"]
    assert guest.post(f"{host.url}cut/", fields, headers=unasked)["Cut-Taken"] == "false"


def test_leaving_or_resigning_reveals_no_secret_and_changes_no_promise():
    host, guest = friends(start=False)
    promise = host.table.select_one("#seats")["data-promise"]
    guest.post(f"{host.url}leave/")
    guest.look()
    guest.act("sit")
    assert host.look().select_one("#seats")["data-promise"] == promise
    host.act("start")
    secret = host.table_state.hand.shuffle["secret"]
    guest.look()
    guest.act("resign")
    assert host.table_state.match.ending
    assert all(
        secret not in each.get(host.url).text + str(each.download()) for each in (host, guest)
    )


def check_paired(table, people, promises):
    shuffle = Hand.objects.get(match__table=table).shuffle
    revealed = {sha256(each) for each in (shuffle["secret"], *shuffle["cuts"])}
    assert len(shuffle["cuts"]) == 3
    for person in people:
        assert promises[person] in revealed and person.player.name in shuffle["cuts"]
        assert person.look(table.get_absolute_url()).select_one("#promise").text == promises[person]


def test_a_quick_match_uses_the_cut_and_the_promise_of_each_player():
    people, promises = [member("Ada"), member("Bea")], {}
    for each in people:
        fields, promises[each] = filled(
            each.page("/").select_one("#quick-match"), cut=each.player.name
        )
        each.post("/seek/", fields | {"rules": "gin"})
    check_paired(Table.objects.get(), people, promises)


def test_a_swiss_round_uses_the_cuts_that_were_made_beforehand():
    event, promises = Event([Visitor() for _ in range(4)], member("Olga"), start=False), {}
    for each in event.players:
        form = each.page(event.url).select_one("#standing-cut")
        fields, promises[each] = filled(form, cut=each.player.name)
        assert each.post(form["action"], fields).url == event.url
        assert not each.page(event.url).select("[data-cuts-unasked]")
    event.press("start")
    for table in Table.objects.all():
        check_paired(
            table, [p for p in event.players if table.seats.filter(player=p.player)], promises
        )


def test_a_daily_has_no_shuffle_and_its_next_hand_has(visitor):
    visitor.start("/daily/play/")
    assert visitor.table_state.hand.shuffle is None
    visitor.play_out()
    visitor.act("next", cut="now")
    assert visitor.table_state.hand.shuffle["cuts"] == ["now"]
