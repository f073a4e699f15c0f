"""The whole site as one ASGI application: static files, pages and sockets."""

import gc
import os
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application
from servestatic import ServeStaticASGI

from rummysite.preparation import prepare

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummysite.settings")
prepare()
pages: Any = get_asgi_application()

# These need the apps, which the line above has loaded.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from games.players.addresses import unmapped  # noqa: E402
from games.tables.sockets import sockets  # noqa: E402
from rummysite import assets, processes  # noqa: E402
from rummysite.admission import Admission, Message, Receive, Send  # noqa: E402
from rummysite.lifespan import lifespan  # noqa: E402
from rummysite.outages.sockets import CloseInOutage  # noqa: E402
from rummysite.pushed_tables import with_tables  # noqa: E402
from rummysite.shared_views import SharedViews  # noqa: E402

assets.collect()
processes.end_with_parent()
admitted: Any = SharedViews(Admission(pages))

router = ProtocolTypeRouter(
    {
        "http": ServeStaticASGI(
            admitted,
            root=settings.STATIC_ROOT,
            prefix=settings.STATIC_URL,
            immutable_file_test=r"\.[0-9a-f]{12}\.\w+$",
        ),
        "websocket": with_tables(CloseInOutage(sockets), admitted),
        "lifespan": lifespan,
    }
)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if client := scope.get("client"):  # here, so that django-allauth's limits see it too
        scope = scope | {"client": (unmapped(client[0]), client[1])}
    await router(scope, receive, send)


gc.freeze()  # so that no collection goes through all that has been imported
