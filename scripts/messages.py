"""Brings the catalogues up to date with the source: `python -m scripts.messages [NEW_LANGUAGE]`."""

import argparse
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = ("games", "leaderboard", "rummysite", "templates")
KEYWORDS = {
    **dict.fromkeys(("_", "gettext", "gettext_lazy", "gettext_noop")),
    **dict.fromkeys(("ngettext", "ngettext_lazy"), (1, 2)),
    **dict.fromkeys(("pgettext", "pgettext_lazy"), ((1, "c"), 2)),
    "npgettext": ((1, "c"), 2, 3),
}


def _sources() -> Iterator[tuple[Path, str]]:
    """Each as Python."""
    for path in sorted(path for folder in FOLDERS for path in (ROOT / folder).rglob("*.*")):
        if path.suffix == ".py" and "migrations" not in path.parts:
            yield path, path.read_text()
        elif path.suffix in (".html", ".txt"):
            lines = templatize(path.read_text()).splitlines()
            yield path, "\n".join(line.strip() for line in lines)


def marked() -> Catalog:
    found = Catalog(project="Rummy")
    for path, source in _sources():
        for _, message, _, context in extract("python", io.BytesIO(source.encode()), KEYWORDS):  # type: ignore[arg-type]
            found.add(message, locations=[(str(path.relative_to(ROOT)), 0)], context=context)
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
