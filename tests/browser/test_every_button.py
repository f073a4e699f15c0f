"""Presses every button that posts, and fails if a route that takes a POST is never reached.

The site carries out each press and then rolls it back, so that one scene serves for many.
"""

from urllib.parse import urljoin, urlsplit

import pytest
from django.core.handlers.base import BaseHandler
from django.db import transaction
from django.http import HttpResponse
from django.urls import resolve

from tests.browser.pages import PHONE, visit
from tests.browser.scenes import scenes
from tests.site.addresses import World, leaving_no_trace, routes
from tests.visitors import PASSWORD, soup

NOT_FOR_PLAYERS = ("admin/", "api/v1/")  # The admin's forms are Django's, and the API has none.
BY_A_SCRIPT = {"inbox/push/"}  # `test_family_table.py` presses its switch.
BUTTONS = ":is(button:not([type=button]), input[type=submit]):enabled"
_DESCRIBE = """buttons => buttons.map((button, index) => {
    const method = button.getAttribute("formmethod") ?? button.form?.getAttribute("method");
    if (method !== "post") return null;
    const action = button.getAttribute("formaction") ?? button.form.getAttribute("action") ?? "";
    const path = new URL(action, location.href).pathname;
    return { index, path, name: button.name, value: button.value, id: button.id };
}).filter(Boolean)"""
_OPENER = """button => {
    const folded = "details:not([open]) > :not(summary)";
    const shut = button.closest(`${folded}, [popover]:not(:popover-open)`);
    if (!shut?.popover) return shut?.parentElement.querySelector("summary");
    return document.querySelector(`[popovertarget="${shut.id}"]:not([popovertargetaction=hide])`);
}"""
_FILL_IN = """(button, password) => {
    for (const field of button.form.querySelectorAll(":invalid")) {
        if (field.options) field.selectedIndex = 1;
        else if (field.type === "checkbox" || field.type === "radio") field.checked = true;
        else field.value = { email: "zoe@example.com", password }[field.type] ?? "Zoe";
    }
}"""


@pytest.fixture
def rehearsals(monkeypatch):
    """Each POST from the browser, with the status that its view gave."""
    heard = []

    def rehearsed(handler, view):
        def rehearse(request, *args, **kwargs):
            if request.method != "POST" or "Origin" not in request.headers:
                return view(request, *args, **kwargs)
            with transaction.atomic():
                status = view(request, *args, **kwargs).status_code
                transaction.set_rollback(True)
            request.session.modified = False
            heard.append((request, status))
            return HttpResponse(status=204)

        return rehearse

    monkeypatch.setattr(BaseHandler, "make_view_atomic", rehearsed)
    return heard


def routes_that_take_a_post(world):
    """Those that refuse a GET, and those to which a form on any page posts."""
    found = set()
    for route in routes():
        path = world.address(route)
        for person in () if route.startswith(NOT_FOR_PLAYERS) else world.people.values():
            with leaving_no_trace(person):
                answer = person.get(path)
            if answer.status_code == 405:
                found.add(resolve(path).route)
            elif not answer.streaming and b'method="post"' in answer.content:
                for form in soup(answer).select("form[method=post]"):
                    found.add(resolve(urlsplit(urljoin(path, form.get("action"))).path).route)
    return found


def reveal(element):
    """Opens the panels and folds that hide it, as a person would."""
    if opener := element.evaluate_handle(_OPENER).as_element():
        reveal(opener)
        if opener.is_visible():
            opener.click()


def press(page, described, rehearsals):
    button = page.locator(BUTTONS).nth(described["index"]).element_handle()
    reveal(button)
    if not button.is_visible():  # It is for a browser with no scripts, or for another screen.
        return None
    button.evaluate(_FILL_IN, PASSWORD)
    rehearsals.clear()
    print(page.url, described)  # A failure shows which press it was.
    if button.get_attribute("data-sends"):
        for card in page.locator("#hand [data-card]").all()[
            : int(button.get_attribute("data-takes"))
        ]:
            card.tap()
    if button.is_disabled():
        return None
    taps = 2 if button.get_attribute("data-says") else 1  # A buried card is first pointed at.
    with page.expect_response(lambda response: response.request.method == "POST"):
        for _ in range(taps):
            button.click()
    return rehearsals[0]


def test_every_button_posts_where_it_says_and_every_route_is_reached(
    new_page, decks, clock, rehearsals
):
    world, page, pressed = World(decks), new_page(PHONE), set()
    page.route_web_socket("**/ws/**", lambda socket: None)
    for person, path in scenes(world, decks):
        visit(page, person, path)
        path = page.url  # The way to a puzzle leads to another each time.
        for button in page.locator(BUTTONS).evaluate_all(_DESCRIBE):
            key = resolve(button["path"]).route, button["id"], button["name"], button["value"]
            if key in pressed or not (heard := press(page, button, rehearsals)):
                continue
            request, status = heard
            assert (request.path, status < 400) == (button["path"], True), (path, button)
            assert not button["name"] or request.POST[button["name"]] == button["value"]
            pressed.add(key)
            visit(page, person, path)
    assert routes_that_take_a_post(world) - {route for route, *_ in pressed} == BY_A_SCRIPT
