"""Compiling the translations. The wheel's build runs this file too, so it imports no Django."""

from pathlib import Path
from tempfile import NamedTemporaryFile


def compile_stale(folder: Path) -> None:
    for source in folder.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime:
            _compile(source, compiled)


def _compile(source: Path, compiled: Path) -> None:
    from babel.messages import mofile, pofile  # slow to import, and seldom needed

    with source.open("rb") as text, NamedTemporaryFile(dir=source.parent, delete=False) as new:
        mofile.write_mo(new, pofile.read_po(text))
    Path(new.name).chmod(0o644)
    Path(new.name).replace(compiled)  # whole, as another process may be reading it
