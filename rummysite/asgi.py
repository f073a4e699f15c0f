"""The whole site as one ASGI application: static files, pages and sockets."""

import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
pages: Any = get_asgi_application()

# These need the apps, which the line above has loaded.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from games.tables.sockets import sockets  # noqa: E402
from rummysite import assets, processes  # noqa: E402
from rummysite.gate import Gate  # noqa: E402

assets.collect()
processes.end_with_parent()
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
