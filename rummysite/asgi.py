"""The whole site as one ASGI application: static files, pages and sockets."""

import gc
import os
from typing import Any

import django
from django.conf import settings
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
django.setup(set_prefix=False)

# These need the apps, which the line above has loaded.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from games.tables.sockets import sockets  # noqa: E402
from rummysite import assets, processes  # noqa: E402
from rummysite.gate import Gate  # noqa: E402
from rummysite.handler import Handler  # noqa: E402

assets.collect()
processes.end_with_parent()
pages: Any = Handler()
gate: Any = Gate(pages)

application = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            gate,
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
        ),
        "websocket": sockets,
    }
)
gc.freeze()  # so that no collection goes through all that has been imported
