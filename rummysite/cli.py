"""The `rummy` command, which is `manage.py` by another name."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from rummysite.outages.causes import is_outage
from rummysite.preparation import prepare


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
    try:
        prepare()
        settings.INSTALLED_APPS  # noqa: B018 (Django would put a bad setting off until later)
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except OperationalError as error:
        trouble = "cannot be reached" if is_outage(error) else "gave an error"
        sys.exit(f"The database {trouble}: {str(error).splitlines()[0]}")
    except KeyboardInterrupt:
        sys.exit(130)
