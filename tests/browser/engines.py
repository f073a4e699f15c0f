"""WebKit, which is Safari's engine, and Firefox, both through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.pages import BUTTONS_FOR_MOVES, BUTTONS_FOR_VERBS, LAYING_VERBS

PATIENCE = 20  # seconds
# A swap can replace an element between finding and pressing it, and a guard can lie over it.
PASSING = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
)
NOTE_ERRORS = """for (const kind of ["error", "unhandledrejection"]) {
    addEventListener(kind, (event) => (sessionStorage.error = event.message ?? event.reason));
}"""


def program(name):
    if path := shutil.which(name):
        return path
    raise FileNotFoundError(f"This needs {name} on PATH. See CONTRIBUTING.md.")


class Window:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def until(self, condition):
        return WebDriverWait(self.driver, PATIENCE, 0.05, PASSING).until(lambda _: condition())

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def has(self, selector):
        return self.run("return Boolean(document.querySelector(arguments[0]))", selector)

    def wait_for(self, selector):
        self.until(lambda: self.has(selector) and self.has(".scripted"))

    def text(self, selector):
        self.wait_for(selector)
        return self.run("return document.querySelector(arguments[0]).textContent", selector).strip()

    def press(self, selector):
        self.until(lambda: not self.has(".tap-guard, .shielded") and self.has(".scripted"))
        self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, selector).click() or True)

    def visit(self, person, path):
        self.driver.get(f"{self.site}/robots.txt")
        self.driver.delete_all_cookies()
        for name, cookie in person.cookies.items():
            self.driver.add_cookie({"name": name, "value": cookie.value or "-", "path": "/"})
        self.driver.get(self.site + path)
        self.run(NOTE_ERRORS)

    def make_move(self, notation):
        """Its jokers must have only one meaning."""
        self.wait_for("#table")
        before = self.run("return document.querySelector('#table').dataset.version")
        verb, *cards = notation.split()
        if self.has("[name=staged]") and (verb in LAYING_VERBS or "+" in cards):
            self._stage_and_lay(notation)
        elif notation in BUTTONS_FOR_MOVES:
            self.press(BUTTONS_FOR_MOVES[notation])
        elif verb == "draw":
            for _ in range(2):
                self.press(f'.buried[value="{notation}"]')
        else:
            button = BUTTONS_FOR_VERBS.get(verb) or f"#meld-{cards.pop()}"
            for card in cards:
                self.press(f'#hand [data-card="{card[:2]}"] input:not(:checked)')
            self.press(button)
        self.wait_for(f'#table:not([data-version="{before}"])')
        assert not self.has(".refusal"), self.text(".refusal")

    def _press_and_wait(self, selector):
        self.run("document.getElementById('table').dataset.old = ''")
        self.press(selector)
        self.wait_for("#table:not([data-old])")

    def _stage_and_lay(self, notation):
        """A move that takes from the pile must be the one that the table proposes."""
        if notation.startswith("draw"):
            self._press_and_wait("#discard")
        for step in () if notation.startswith("draw") else notation.split(" + "):
            verb, *cards = step.split()
            button = "#meld" if verb == "meld" else f"#meld-{cards.pop()}"
            for card in cards:
                self.press(f'#hand [data-card="{card[:2]}"] input:not(:checked)')
            self._press_and_wait(button)
        if self.has("#lay"):
            self._press_and_wait("#lay")

    def resize(self, width, height):
        self._resize(width, height)
        self.until(lambda: self.run("return [innerWidth, innerHeight]") == [width, height])
        self.driver.execute_async_script(
            "document.fonts.ready.then(() => requestAnimationFrame(() => arguments[0]()))"
        )


class Firefox(Window):
    def _resize(self, width, height):
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(self.driver.current_window_handle, viewport=size)


class WebKit(Window):
    def __init__(self, driver, site, zoom):
        super().__init__(driver, site)
        self.zoom = zoom
        self.toolbar = driver.get_window_size()["height"] - zoom * self.run("return innerHeight")

    def _resize(self, width, height):
        self.driver.set_window_size(self.zoom * width, self.zoom * height + self.toolbar)


@contextmanager
def firefox(site):
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program("firefox-esr"), True
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("dom.serviceWorkers.enabled", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield Firefox(driver, site)


@contextmanager
def virtual_screen():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "3000x2600x24",
        "-nolisten",
        "tcp",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(site, *arguments, zoom=1):
    """Its window is never under 447 pixels wide. A zoom gets round that, but misplaces clicks."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    with virtual_screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_DPI_SCALE": str(zoom),
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            yield WebKit(driver, site, zoom)
