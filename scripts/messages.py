"""Brings the catalogues up to date with the source: `python -m scripts.messages [NEW_LANGUAGE]`."""

import argparse
import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog, pofile
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("games", "leaderboard", "rummysite", "templates")
# The arguments of each marker that are text.
MARKERS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop"), ("id",)),
    **dict.fromkeys(("ngettext", "ngettext_lazy"), ("id", "plural")),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ("context", "id")),
    "npgettext": ("context", "id", "plural"),
}
_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf"\b(?:{'|'.join(MARKERS)})\({_STRING}(?:, {_STRING})*")


def _sources() -> Iterator[tuple[Path, str]]:
    """Each as Python. Django blanks out the rest of a template, which would not parse."""
    for path in sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.*")):
        if path.suffix == ".py" and "migrations" not in path.parts:
            yield path, path.read_text()
        elif path.suffix in (".html", ".txt"):
            calls = _CALL.findall(templatize(path.read_text()))
            yield path, "\n".join(f"{call})" for call in calls)


def _marked_in(source: str) -> Iterator[dict[str, Any]]:
    """By the syntax tree, as Babel's extractor misses a call in another call or in an f-string."""
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        names = MARKERS.get(getattr(call.func, "id", None) or getattr(call.func, "attr", ""), ())
        texts = [each.value for each in call.args[: len(names)] if isinstance(each, ast.Constant)]
        if names and len(texts) == len(names):
            yield dict(zip(names, texts, strict=True))


def marked() -> Catalog:
    found = Catalog(project="Rummy")
    for path, source in _sources():
        for each in _marked_in(source):
            text = (each["id"], each["plural"]) if "plural" in each else each["id"]
            place = (str(path.relative_to(ROOT)), 0)
            found.add(text, locations=[place], context=each.get("context"))
    return found


def path_of(language: str) -> Path:
    return ROOT / "locale" / language / "LC_MESSAGES" / "django.po"


def read(language: str) -> Catalog:
    if not path_of(language).exists():
        return Catalog(locale=language, project="Rummy", fuzzy=False)
    with path_of(language).open("rb") as file:
        return pofile.read_po(file, locale=language)


def write(language: str, catalogue: Catalog) -> None:
    path_of(language).parent.mkdir(parents=True, exist_ok=True)
    catalogue.header_comment = "# See docs/languages.md."
    catalogue.last_translator = catalogue.language_team = "Model-made"
    with path_of(language).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    parser = argparse.ArgumentParser(description="Updates the catalogues from the source.")
    parser.add_argument("new", nargs="*", help="languages to begin, such as it or pt_BR")
    template = marked()
    for language in {*parser.parse_args().new, *(each.name for each in ROOT.glob("locale/*"))}:
        catalogue = read(language)
        catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(language, catalogue)
        print(f"{language}: {sum(not all(_forms(each.string)) for each in catalogue)} to translate")


def _forms(text: object) -> list[object]:
    return list(text) if isinstance(text, tuple | list) else [text]


if __name__ == "__main__":
    main()
