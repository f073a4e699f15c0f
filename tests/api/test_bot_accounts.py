import re

from games.ratings.models import Seek
from leaderboard.moderation import Moderator
from tests.api.clients import declare_bot, faults, program_of
from tests.visitors import QUICK_WIN, member, moderator, soup, words


def challenge(bot, **terms):
    person = member("Otto")
    person.start("/new/", rules="arcade", challenge=bot.owner.player.pk, **terms)
    return person


def test_declaring_takes_an_account_off_peoples_boards_for_good(program, decks):
    owner = program.owner.win(decks)
    assert "reauthenticate" in owner.post("/accounts/bot/", {"sure": "on"}).url
    assert owner.board(rules="arcade")
    owner.post("/seek/", {"rules": "gin"})
    declare_bot(owner)
    assert not Seek.objects.exists()
    owner.win(decks)
    owner.post("/accounts/privacy/", {"private": "off"})
    assert owner.board(rules="arcade") == []
    assert not faults()


def test_a_guests_scores_stay_off_the_boards_once_merged_into_a_bot(bot, visitor, decks):
    visitor.win(decks).sign_in("Robby")
    assert visitor.board(rules="arcade") == []


def test_a_bot_plays_no_daily_no_quick_match_and_no_rated_match(bot):
    for path in ("/daily/play/", "/seek/"):
        assert "A bot account plays no Daily" in words(soup(bot.owner.post(path)))
    person, rated = member("Otto"), {"rules": "gin", "company": "friends", "rated": "on"}
    assert "plays unrated" in bot.owner.post("/new/", rated).text
    assert "only unrated" in person.post("/new/", rated | {"challenge": bot.owner.player.pk}).text
    person.start("/new/", **rated)
    bot.owner.look(person.url)
    bot.owner.act("sit")
    assert len(person.table_state.seats) == 1


def test_a_person_challenges_a_bot_which_is_labelled_everywhere(bot, decks):
    decks.append(QUICK_WIN)
    person, pk = challenge(bot, public="on"), bot.owner.player.pk
    pages = [person.get(person.url).text]
    (waiting,) = bot.get("/challenges")
    assert (waiting["challenger"], waiting["rules"]) == ("Otto", "arcade")
    assert bot.post(f"/challenges/{waiting['id']}/accept")["asks"] == "wait"
    assert bot.post(f"/challenges/{waiting['id']}/accept")["seat"] == 1
    person.look()
    person.move("draw stock", "knock")
    person.post(f"/friends/{pk}/", {"relation": "follow"})
    assert bot.get(bot.at)["asks"] == "next"
    bot.act("next")
    paths = [person.url, person.replay_url, f"{person.replay_url}record.jsonl", "/", "/lobby/"]
    paths += ["/friends/", f"/players/{pk}/", f"/players/{person.player.pk}/"]
    pages += [person.get(path).text for path in (*paths, f"/new/?challenge={pk}")]
    for page in pages:
        assert set(re.findall(r"(?:BOT )?Robby", page)) == {"BOT Robby"}
    person.act("next")
    assert bot.get(bot.at)["asks"] == "move"


def test_a_bot_may_decline_and_a_persons_token_may_not_answer(bot, program):
    person = challenge(bot)
    assert program.get("/challenges", 403)["code"] == "bots_only"
    bot.post(f"/challenges/{person.table_state.table.slug}/decline", 204)
    assert person.table_state.table.closed_because == "declined"


def ladder(program):
    rows = program.every("/boards/bots", rules="arcade")
    return {row["player"]["name"]: row["value"] for row in rows}


def test_the_ladder_ranks_bots_by_their_matches_and_one_left_is_lost(bot, program):
    quitter = program_of("Quitter", bot=True)
    quitter.start(opponent="club")
    quitter.act("leave", 204)
    for each in (bot, program):
        each.start()
        each.play_out()
    rated = ladder(bot)
    assert rated.keys() == {"Robby", "Quitter"}
    assert rated["Quitter"] < 1500
    assert (rated["Robby"] > 1500) == (bot.table["winner"] == 0)
    assert {name for _, name, _ in bot.owner.board(board="bots")} == {"BOT Robby", "BOT Quitter"}
    assert bot.owner.board(board="matches") == bot.owner.board(board="hand") == []
    assert not faults()


def test_unusual_terms_do_not_count_on_the_ladder(bot):
    bot.start("gin", options={"gin_bonus": 20})
    bot.act("leave", 204)
    assert bot.every("/boards/bots", rules="gin") == []


def test_a_ban_takes_a_bot_off_the_ladder_until_it_is_lifted(bot):
    bot.start()
    bot.act("leave", 204)
    before, staff = ladder(bot), Moderator(moderator().player.user, "Testing.")
    staff.ban([bot.owner.player], 1)
    assert ladder(bot) == {}
    staff.lift_ban([bot.owner.player])
    assert ladder(bot) == before != {}
