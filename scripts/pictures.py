"""Draws the home-screen icons and the pictures for shared links, with the site's own styles.

Run it after a change of look: .venv/bin/python -m scripts.pictures
"""

import tempfile
from pathlib import Path

import fontpkg_marcellus
from django.conf import settings
from playwright.sync_api import Page, sync_playwright

from games.tables.templatetags.cards import backs, card_html
from tests.harness.browsers import chromium_path

STATIC = Path(__file__).resolve().parent.parent / "static"
PREVIEWS = {
    "home": ("Rummy", "Free, instant and fair", "7C 7D 7S TH JH QH KH"),
    "invitation": ("A seat is waiting", "Rummy with friends, and no sign-up", "TH JH QH KH AS"),
    "daily": ("Daily Gin", "One deal for everyone, and a Par to beat", ""),
    "replay": ("A hand worth seeing", "Rummy, move by move", "3S 4S 5S 9C 9D 9H AH"),
}
PAGE = """<!doctype html>
<link rel="stylesheet" href="{static}/css/tokens.css">
<link rel="stylesheet" href="{static}/css/site.css">
<link rel="stylesheet" href="{static}/css/cards.css">
<style>
  @font-face {{ font-family: Marcellus; src: url("{font}"); }}
  main {{ --card: 150px; flex: 1; margin: 22px; padding: 20px 60px; text-align: center;
    background: radial-gradient(closest-side, transparent, #0b2a20),
      url("{static}/img/sunburst.svg") center 40% / 80rem, var(--baize) !important; }}
  h1 {{ margin: 30px 0 8px; color: var(--gold-bright); font-size: 70px; }}
  p {{ font-size: 34px; }}
  img {{ width: 84vw; margin: auto; }}
  body:has(img) {{ background: var(--walnut); }}
</style>
{body}"""


def draw(page: Page, body: str, size: tuple[int, int], target: Path) -> None:
    font = fontpkg_marcellus.ROOT / "files" / "Marcellus-Regular.ttf"
    with tempfile.NamedTemporaryFile("w", suffix=".html") as file:
        file.write(PAGE.format(static=STATIC.as_uri(), font=font.as_uri(), body=body))
        file.flush()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.goto(Path(file.name).as_uri(), wait_until="networkidle")
    page.screenshot(path=target)


def main() -> None:
    settings.configure()
    with sync_playwright() as playwright:
        flags = ["--allow-file-access-from-files", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        page = browser.new_page()
        for name, (title, line, cards) in PREVIEWS.items():
            fan = "".join(card_html(card, card) for card in cards.split()) or backs(5)
            words = f"<h1>{title}</h1><p>{line}</p>"
            body = f'<main class="baize"><div class="fan">{fan}</div>{words}</main>'
            draw(page, body, (1200, 630), STATIC / "img" / "previews" / f"{name}.jpg")
        for size in (192, 512):
            mark = f'<img src="{STATIC.as_uri()}/img/mark.svg">'
            draw(page, mark, (size, size), STATIC / "img" / f"app-{size}.png")


if __name__ == "__main__":
    main()
