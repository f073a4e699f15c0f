"""Accounts, boards and moderation, each person in a browser of their own."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, check_page, make_move, phone, quick_play
from tests.visitors import PASSWORD, QUICK_WIN, Visitor, member, moderator


def sign_in(page, name):
    page.fill("[name=login]", name)
    page.fill("[name=password]", PASSWORD)
    page.get_by_role("button", name="Sign in").click()


def rule(page, action, reason):
    page.get_by_role("button", name=action).click()
    page.get_by_label("Reason").fill(reason)
    page.get_by_role("button", name=action).click()
    expect(page.locator(".messagelist")).to_contain_text("done for 1")


def test_a_guests_score_follows_the_account_and_is_reported_hidden_and_restored(new_page, decks):
    decks.append(QUICK_WIN)
    guest, second, other, staff = (new_page() for _ in range(4))
    quick_play(guest)
    make_move(guest, "draw stock")
    make_move(guest, "knock")
    guest.goto("/accounts/signup/")
    guest.fill("[name=username]", "Zoë")
    for name in ("password1", "password2"):
        guest.fill(f"[name={name}]", PASSWORD)
    guest.get_by_role("button", name="Sign up").click()

    second.goto("/accounts/login/?next=/leaderboard/")
    sign_in(second, "zoë")
    expect(second.locator("tr.own")).to_contain_text("Zoë")

    quick_play(other)
    other.goto("/leaderboard/")
    other.get_by_role("link", name="Report Zoë's score").click()
    check_page(other)
    other.get_by_role("button", name="Send the report").click()
    expect(other.locator(".notice")).to_contain_text("Thank you")

    assert not moderator("Marlowe").player.user.is_superuser
    staff.goto("/admin/")
    sign_in(staff, "Marlowe")
    staff.get_by_role("link", name="1 report waiting").click()
    staff.get_by_role("link", name="Score: 68 points by Zoë").click()
    case = staff.url
    expect(staff.locator(".field-refereed_again")).to_contain_text("Holds")
    rule(staff, "Hide scores", "Under review.")
    second.reload()
    expect(second.locator(".ruling")).to_contain_text("Under review.")
    expect(second.locator(".standings")).to_have_count(0)
    check_page(second)

    staff.goto(case)
    rule(staff, "Restore scores", "It was fair.")
    other.reload()
    expect(other.locator(".standings")).to_contain_text("Zoë")


def test_filters_swap_the_board_and_live_in_the_address(new_page, decks):
    member("Nora").win(decks)
    Visitor().win(decks)
    page = new_page(PHONE)
    page.goto("/leaderboard/")
    check_page(page)
    page.get_by_label("Accounts only").check()
    expect(page.locator(".standings tbody tr")).to_have_count(1)
    page.reload()
    expect(page.get_by_label("Accounts only")).to_be_checked()
    page.go_back()
    expect(page.locator(".standings tbody tr")).to_have_count(2)


def test_the_account_pages_suit_a_phone(new_page, decks):
    nora, page = member("Nora", email="nora@example.com").win(decks), new_page(PHONE)
    for path in ("signup/", "password/reset/", "nowhere/", "login/"):
        page.goto(f"/accounts/{path}")
        check_page(page)
    sign_in(page, "Nora")
    page.get_by_role("link", name="Nora").first.click()
    expect(page).to_have_url(nora.player.get_absolute_url())
    check_page(page)
    for path in ("", "name/", "email/", "password/change/", "delete/", "logout/"):
        page.goto(f"/accounts/{path}")
        check_page(page)


def test_no_score_wraps_on_the_narrowest_profile(new_page, decks):
    nora, page = member("Nora Charles of New York").win(decks), new_page(phone(320, 640))
    page.goto(nora.player.get_absolute_url())
    check_page(page)
    lines = page.locator(".ledger li > :last-child").evaluate_all(
        "all => all.map(each => each.offsetHeight / parseFloat(getComputedStyle(each).lineHeight))"
    )
    assert [round(each) for each in lines] == [1, 1]
