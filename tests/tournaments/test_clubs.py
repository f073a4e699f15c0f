import json

import pytest

from games.clubs.models import Club
from games.daily.models import DailyDeal
from leaderboard.models import Case, Ruling, Title
from leaderboard.moderation import Moderator, undoing
from tests.tournaments.events import Event, invite, let_time_pass, new_club, play_out
from tests.visitors import PASSWORD, QUICK_WIN, Visitor, member, moderator, soup, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def owner():
    return member("Olive")


def change(club, actor, visitor, button):
    form = {"player": visitor.player.pk, "change": button}
    return actor.post(f"{club.get_absolute_url()}members/", form).status_code


def test_the_link_admits_at_once_and_others_ask(owner):
    club, asking = new_club(owner), Visitor()
    url, invited = club.get_absolute_url(), invite(club, Visitor())
    asking.post(f"{url}join/")
    assert [club.role_of(each.player) for each in (invited, asking)] == ["member", "applicant"]
    assert club.invitation not in asking.get(url).text
    assert "1 player is asking to join" in words(owner.page(url))
    assert change(club, invited, asking, "approve") == 403
    assert change(club, owner, asking, "approve") == change(club, owner, asking, "approve") == 302
    assert club.role_of(asking.player) == "member"


def test_a_club_may_approve_everyone_and_replace_its_link(owner):
    club = new_club(owner, approves_all="on", private="on")
    assert club.role_of(invite(club, Visitor()).player) == "applicant"
    for _ in range(2):
        owner.post(f"{club.get_absolute_url()}new-link/", {"old": club.invitation})
    assert Visitor().get(f"{club.get_absolute_url()}join/{club.invitation}/").status_code == 404


def test_a_private_club_shows_nothing_to_outsiders(owner):
    club, outsider = new_club(owner, private="on"), member("Otto")
    players = [invite(club, Visitor()) for _ in range(3)]
    event = Event(players, owner, club=club.slug, rounds=1, name="Secret Cup")
    assert "Secret Cup" not in outsider.get("/lobby/").text + outsider.get("/tournaments/").text
    event.play_round()
    assert event.stage == "finished"
    paths = [
        club.get_absolute_url() + end for end in ("", "table/", "members/", "edit/", "report/")
    ]
    paths += [event.url + end for end in ("", "rounds/1/", "results.csv", "hands.jsonl", "report/")]
    assert {outsider.get(path).status_code for path in paths} == {404}
    assert {outsider.post(f"{url}join/").status_code for url in (paths[0], event.url)} == {404}
    assert outsider.get("/tournaments/new/", {"club": club.slug}).status_code == 404
    profile = players[0].player.get_absolute_url()
    assert "Secret Cup" not in outsider.get(profile).text
    assert "Secret Cup" in owner.get(profile).text
    assert outsider.get("/api/v1/hands").json()["items"] == []


def test_the_owner_appoints_removes_and_hands_the_club_on(owner):
    club = new_club(owner)
    ann, guest = invite(club, member("Ann")), invite(club, Visitor())
    assert ann.get("/tournaments/new/", {"club": club.slug}).status_code == 403
    assert change(club, owner, guest, "appoint") == 409
    change(club, owner, ann, "appoint")
    event = Event([guest], ann, club=club.slug, start=False)
    assert "for the club's members" in event.press("join", Visitor())
    assert change(club, ann, guest, "remove") == 403
    change(club, owner, guest, "remove")
    assert club.role_of(invite(club, guest).player) == "removed"
    assert event.entry(guest).state == "withdrawn"
    assert "Hand the club on" in owner.post(f"{club.get_absolute_url()}leave/", follow=True).text
    assert change(club, owner, ann, "hand-on") == change(club, owner, ann, "hand-on") == 302
    assert [club.role_of(each.player) for each in (owner, ann)] == ["organiser", "owner"]
    assert owner.post(f"{club.get_absolute_url()}close/").status_code == 403
    ann.post(f"{club.get_absolute_url()}close/")
    assert not Club.objects.exists()


def test_one_link_seats_members_together_under_the_house_rules_and_keeps_standings(owner):
    club = new_club(owner, rules="gin", gin_bonus=20, hands=1, clock=0)
    link, (second, third) = f"{club.get_absolute_url()}table/", (Visitor(), Visitor())
    invite(club, second, third)
    assert "join the club first" in words(soup(Visitor().get(link, follow=True))).lower()
    for visitor in (owner, owner, second, third):
        visitor.start(link)
    assert owner.url == second.url != third.url
    assert owner.table_state.match.options == {"gin_bonus": 20, "hands": 1}
    owner.look()
    owner.act("start")
    play_out(owner.table_state.match)
    rows = owner.page(club.get_absolute_url()).select("#standings tbody tr")
    figures = [[words(cell) for cell in row.select("td")] for row in rows]
    assert figures == [["1", "1"], ["0", "1"], ["0", "0"]]


def test_a_clubs_tournament_offers_its_house_rules(owner):
    club = new_club(owner, rules="classic", jokers="true")
    page = owner.page("/tournaments/new/", club=club.slug)
    ticked = {each["name"]: each["value"] for each in page.select("[checked]")}
    assert (ticked["rules"], ticked["jokers"]) == ("classic", "true")


def test_its_daily_board_ranks_its_members_alone(owner, clock):
    DailyDeal.objects.create(day="2027-03-10", deck=" ".join(QUICK_WIN))
    owner.sign_in("Olive")
    club = new_club(owner)
    for visitor in (Visitor(), owner):
        visitor.start("/daily/play/")
        visitor.move("draw stock", "knock")
    (row,) = owner.page(club.get_absolute_url()).select("#club-daily tbody tr")
    assert (words(row.td), words(row.bdi), words(row.b)) == ("1", "Olive", "68")


def test_a_name_is_reported_hidden_and_restored_on_the_log(owner):
    club, staff = new_club(owner, name="<b>Rude</b>", description="Ruder"), moderator()
    url, reporter = club.get_absolute_url(), invite(club, Visitor())
    assert not reporter.page(url).select("h1 b")
    reporter.post(f"{url}report/", {"note": "Please look."})
    case = Case.objects.get()
    assert "Ruder" in staff.get(f"/admin/leaderboard/case/{case.pk}/change/").text
    form = {"action": "hide_title", "_selected_action": case.pk, "reason": "Not here.", "index": 0}
    staff.post("/admin/leaderboard/case/", form)
    assert "Rude" not in reporter.get(url).text + reporter.get("/clubs/").text
    assert "and its description were hidden" in words(owner.page("/"))
    assert not Case.objects.get().waiting
    assert undoing.undo(Moderator(staff.player.user, "Too harsh."), Ruling.objects.all()) == 1
    assert "Ruder" in reporter.get(url).text and Case.objects.get().waiting


def test_an_edit_leaves_the_reported_words_for_the_moderator(owner):
    club = new_club(owner, name="Rude")
    invite(club, Visitor()).post(f"{club.get_absolute_url()}report/")
    owner.post(f"{club.get_absolute_url()}edit/", {"name": "Kind", "rules": "indian"})
    assert (str(Club.objects.get()), str(Case.objects.get())) == ("Kind", "Title: Rude")


def test_a_deleted_owners_club_goes_to_an_heir_or_else_with_them(owner):
    kept, _ = new_club(owner), new_club(owner, name="Lonely")
    guest, ann = invite(kept, Visitor()), invite(kept, member("Ann"))
    event = Event(0, owner, start=False, name="Olive's own")
    owner.player.user.delete()
    assert list(Club.objects.all()) == [kept] and kept.role_of(ann.player) == "owner"
    assert list(Title.objects.exclude(name="").values_list("name", "author")) == [
        ("The Larks", ann.player.pk)
    ]
    assert words(event.page(guest).select_one("#stage")) == "Cancelled"


def test_a_guests_membership_follows_them_into_an_account_and_its_download(owner):
    club = new_club(owner)
    member("Ann").post(f"{club.get_absolute_url()}join/")
    guest = invite(club, Visitor())
    guest.sign_in("Ann")
    assert [each["role"] for each in json.loads(guest.download()["clubs.json"])] == ["member"]


def test_a_clubs_tournaments_keep_their_names_after_their_maker_is_deleted(owner):
    club = new_club(owner)
    ann = invite(club, member("Ann"))
    event = Event(0, owner, club=club.slug, start=False, name="Spring Cup")
    change(club, owner, ann, "hand-on")
    owner.player.user.delete()
    assert str(event.row) == "Spring Cup"
    assert "Only an organiser" in event.press("edit", member("Otto"), name="Mine")
    assert event.press("edit", ann, name="Summer Cup") == ""
    assert str(event.row) == "Summer Cup"


@pytest.mark.parametrize("name", ["\u200d", "\u200c \u200d", "\u2800", "\u3164", "\ufe0f"])
def test_a_name_that_would_not_show_is_refused(owner, name):
    answer = owner.post("/clubs/new/", {"name": name, "rules": "gin"})
    assert soup(answer).select(".error") and not Club.objects.exists()


def test_sitting_down_after_the_usual_game_changed_gives_the_new_game(owner):
    url = new_club(owner, rules="gin").get_absolute_url()
    owner.start(f"{url}table/")
    owner.post(f"{url}edit/", {"name": "The Larks", "rules": "rummy500"})
    owner.start(f"{url}table/")
    assert owner.table_state.match.rules_id == "rummy500"


def test_a_match_counts_as_played_for_the_last_to_leave_it_too(owner, clock):
    club = new_club(owner, rules="classic", players=4)
    people = [owner, *(invite(club, Visitor()) for _ in range(3))]
    for each in people:
        each.start(f"{club.get_absolute_url()}table/")
    owner.look()
    owner.act("start")
    for each in people:
        each.post(f"{each.url}leave/", {"dismiss": "on"})
    let_time_pass(clock, 91 * 24 * 3600)  # Until then it could be finished.
    rows = owner.page(club.get_absolute_url()).select("#standings tbody tr")
    assert [words(row.select("td")[-1]) for row in rows] == ["1"] * 4


def test_a_refused_applicant_is_told_that_and_not_that_they_were_removed(owner):
    club, asking = new_club(owner), Visitor()
    asking.post(f"{club.get_absolute_url()}join/")
    change(club, owner, asking, "turn-down")
    said = words(asking.page(club.get_absolute_url()).main)
    assert "was turned down" in said and "removed" not in said


def test_an_entrants_open_page_is_reloaded_when_the_club_closes(owner):
    club = new_club(owner)
    entrant = invite(club, Visitor())
    event = Event([entrant], owner, club=club.slug, start=False)
    owner.post(f"{club.get_absolute_url()}close/")
    assert entrant.get(event.url, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert "Its club may have closed" in entrant.get(event.url).text


def test_the_deletion_page_says_what_stays_and_can_clear_it(owner):
    club = new_club(owner, description="Ring Olive on Fridays")
    invite(club, member("Ann"))
    new_club(owner, name="Lonely")
    owner.post("/accounts/reauthenticate/", {"password": PASSWORD})
    page = owner.page("/accounts/delete/")
    assert words(page.select_one("#staying")) == "The Larks Ring Olive on Fridays"
    assert "Lonely closes with you" in words(page.main)
    assert page.select_one("[name=clear_descriptions]").has_attr("checked")
    owner.post("/accounts/delete/", {"confirm": "Olive", "clear_descriptions": "on"})
    title = Club.objects.get().title
    assert (title.name, title.description) == ("The Larks", "")
