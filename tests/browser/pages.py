"""Using and checking pages in the browser."""

from urllib.parse import urlencode

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.visitors import PASSWORD, bot_move

WIDE = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def phone(width, height):
    return PHONE | {"viewport": {"width": width, "height": height}}


BUTTONS_FOR_MOVES = {
    "draw stock": "#stock",
    "draw discard": "#discard",
    "pass": "#pass",
    "knock": "#knock",
}
BUTTONS_FOR_VERBS = {"discard": "#throw", "knock": "#knock", "meld": "#meld", "declare": "#declare"}
LAYING_VERBS = ("meld", "layoff", "swap")
_VIOLATIONS = """async () => {
    const found = await axe.run({ resultTypes: ["violations"], preload: false });
    return found.violations.flatMap((rule) => rule.nodes.map((n) => [n.html, n.failureSummary]));
}"""


def check_page(page):
    """No axe-core violation, and no sideways scrolling."""
    expect(page.locator(".tap-guard")).to_have_count(0)
    page.wait_for_function("() => !document.getAnimations().some(a => a.playState == 'running')")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    assert page.evaluate(_VIOLATIONS) == [], page.url
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], page.url


def check_table(page):
    """As check_page; and it all fits the screen, with no card under 44 by 66."""
    check_page(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= page.viewport_size["height"]
    assert page.eval_on_selector_all(
        ".felt", "all => all.every(f => f.scrollHeight <= f.offsetHeight)"
    )
    sizes = page.locator(".card:visible, .back:visible").evaluate_all(
        "cards => cards.map(card => [card.offsetWidth, card.offsetHeight])"
    )
    assert min(width for width, _ in sizes) >= 44
    assert min(height for _, height in sizes) >= 66


def expect_in_view(page, selector):
    """Wholly on the screen, with nothing over its middle."""
    hidden = page.locator(selector).evaluate_all(
        """all => all.filter(each => {
            const box = each.getBoundingClientRect();
            const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
            const spare = Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom);
            return spare < 0 || !each.contains(top);
        }).map(each => each.outerHTML)"""
    )
    assert page.locator(selector).count()
    assert hidden == []


class SlowNetwork:
    """Holds back the page's requests until they are let through."""

    def __init__(self, page, pattern):
        self.page, self.pattern, self.held = page, pattern, []
        page.route(pattern, lambda route: self.held.append(route))

    def let_through(self):
        while not self.held:
            self.page.wait_for_timeout(10)
        self.page.unroute(self.pattern)  # which sends on whatever was held


def double_tap(page, selector, pause=120):
    page.locator(selector).hover()  # waits for the guard of an earlier tap to lift
    box = page.locator(selector).bounding_box()
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(pause)


def double_tap_to_leave(page, selector, pause=120):
    """On a slow network, as Chromium never answers a tap that lands while a page is replaced."""
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": 2000})
    double_tap(page, selector, pause)
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": 0})


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.fill("[name=username]", name)
    for field in ("password1", "password2"):
        page.fill(f"[name={field}]", PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator(".visitor .name")).to_contain_text(name)


def open_table(page, **choices):
    page.goto(f"/new/?{urlencode(choices)}")
    page.get_by_role("button", name="Open the table").click()
    expect_table(page)


def quick_play(page):
    page.goto("/")
    page.click("#quick-play button")
    expect_phase(page, "draw")


def expect_table(page):
    """After a click that leads to it, the table shows before its scripts have arrived."""
    expect(page.locator("#table")).to_be_visible()
    page.wait_for_load_state()


def expect_phase(page, name):
    expect(page.locator("#table")).to_have_attribute("data-phase", name)
    expect_table(page)


def held(page):
    return page.locator("#hand [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def drag(page, source, target):
    """With the mouse, in several steps, as a hand would."""
    source.hover()
    page.mouse.down()
    box = target.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    page.mouse.up()


def phase(page):
    return page.get_attribute("#table", "data-phase")


def card(page, name):
    return page.locator(f'#hand [data-card="{name}"]')


def version(page):
    return page.get_attribute("#table", "data-version")


def expect_swap(page, before):
    expect(page.locator("#table")).not_to_have_attribute("data-version", before)


def make_move(page, notation, touch=False):
    """Plays a move in record notation with the mouse or a finger, and waits for its answer."""
    expect_table(page)
    before = version(page)

    def press(target):
        target.tap() if touch else target.click()

    verb, *rest = notation.split()
    if page.locator("[name=staged]").count() and (verb in LAYING_VERBS or "+" in rest):
        stage_and_lay(page, notation, press)
    elif page.locator("[data-stacked]").count() and verb == "discard":
        choose(page, rest, press)
        press(page.locator("#throw"))
    elif notation in BUTTONS_FOR_MOVES:
        press(page.locator(BUTTONS_FOR_MOVES[notation]))
    elif verb == "draw":
        for _ in range(2):
            page.locator(f'.buried[value="{notation}"]').click(position={"x": 10, "y": 20})
    elif verb == "drop":
        press(page.locator("#drop"))
        press(page.locator("#drop-anyway"))
    else:
        button = BUTTONS_FOR_VERBS.get(verb) or f"#meld-{rest.pop()}"
        for name in rest:
            press(card(page, name[:2]).filter(has_not=page.locator(":checked")).first)
        press(page.locator(button))
        if "JK=" in notation:
            name_the_jokers(page, before, rest)
    expect_swap(page, before)
    expect(page.locator(".refusal")).to_have_count(0)
    # A test never double-taps by accident, so it need not wait for the guard to go.
    page.eval_on_selector_all(".tap-guard", "all => all.forEach(each => each.remove())")


def staged(page):
    return page.get_attribute("[name=staged]", "value")


def choose(page, names, press):
    """A tap on a stack takes whichever card of that rank is on top."""
    for name in names:
        stack = page.locator(f'.stack:has([data-card="{name[:2]}"])')
        free = card(page, name[:2]).filter(has_not=page.locator(":checked")).first
        press(stack if stack.count() else free)


def press_and_wait(page, selector, press):
    page.evaluate("document.getElementById('table').dataset.old = ''")
    press(page.locator(selector))
    expect(page.locator("#table[data-old]")).to_have_count(0)
    page.eval_on_selector_all(".tap-guard", "all => all.forEach(each => each.remove())")


def stage_and_lay(page, notation, press):
    for step in notation.split(" + "):
        verb, *rest = step.split()
        if verb == "draw":
            press_and_wait(page, "#discard", press)
            while staged(page) != step:
                press_and_wait(page, "#unstage", press)
            continue
        button = "#meld" if verb == "meld" else f"#meld-{rest.pop()}"
        choose(page, rest, press)
        press_and_wait(page, button, press)
        for way in page.locator("#ways button").all():
            last = way.get_attribute("value").split(" + ")[-1]
            if last.startswith(verb) and all(n[:4] in last for n in rest if "=" in n):
                press_and_wait(page, f"#{way.get_attribute('id')}", press)
                break
    if page.locator("#lay").count():
        press_and_wait(page, "#lay", press)


def name_the_jokers(page, before, laid):
    """Answers the table's question, if it has one."""
    expect(page.locator(f'#ways, #table:not([data-version="{before}"])')).to_be_visible()
    ways = page.locator("#ways button").all()
    named = [name[:4] for name in laid if "=" in name]  # a set's suits are immaterial
    for way in ways:
        if all(name in way.get_attribute("value") for name in named):
            return way.click()


def play_out(page, bot=None, touch=False):
    """Plays the rest of a hand against the computer, as a bot would."""
    while phase(page) != "over":
        make_move(page, bot_move(page.url, bot), touch)


def visit(page, person, path):
    """With a visitor's cookies."""
    page.context.clear_cookies()
    cookies = [{"name": name, "value": each.value} for name, each in person.cookies.items()]
    page.context.add_cookies([each | {"domain": "127.0.0.1", "path": "/"} for each in cookies])
    page.goto(path, wait_until="load")
    page.wait_for_function("() => !document.querySelector('.htmx-request')")
