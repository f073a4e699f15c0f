"""Static files: hashed and compressed into the data folder whenever they have changed."""

import hashlib
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedManifestStaticFilesStorage

# Shipped by our libraries, never loaded by our pages, and slow to compress.
UNUSED = ["*-4.js", "*-4.min.js", "*-2.js", "select2", "xregexp.js", "jquery.js"]


class AssetsConfig(StaticFilesConfig):
    ignore_patterns = StaticFilesConfig.ignore_patterns + UNUSED


class Storage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def url(self, name: str | None, *args: Any, **options: Any) -> str:
        if not self.manifest_hash:  # nothing has been served from this data folder yet
            return f"{self.base_url}{name}"
        return str(super().url(name, *args, **options))


def collect() -> None:
    digest = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list(UNUSED), key=lambda found: found[0]):
            digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / ".collected"
    stamp.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(stamp.parent.with_suffix(".lock")):
        if not stamp.exists() or stamp.read_text() != digest.hexdigest():
            call_command("collectstatic", interactive=False, verbosity=0)
            stamp.write_text(digest.hexdigest())
