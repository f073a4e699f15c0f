"""What must exist before the settings are read. Importing the settings changes nothing."""

import secrets

from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from rummysite import catalogues, environment


def prepare() -> None:
    catalogues.compile_stale(environment.BASE_DIR / "locale")  # A wheel has only compiled ones.
    folder = environment.data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "metrics").mkdir(exist_ok=True)
        with FileLock(folder / "secrets.lock"):
            for setting, file in environment.SECRET_FILES.items():
                if not environment.secret(setting, folder):
                    environment.write_secret(folder / file, secrets.token_urlsafe(50))
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} cannot be used ({error.strerror}). Set RUMMY_DATA_DIR."
        ) from None
