import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "akeras.settings")
pages = get_asgi_application()

# Models can be imported only once Django is set up.
from akeras.table.disconnects import DisconnectWatcher  # noqa: E402
from akeras.table.live.consumer import LiveSocket  # noqa: E402
from akeras.table.web.thread_pool import RequestThreadPool  # noqa: E402

socket = LiveSocket.as_asgi()
routes = ("t/<slug:public_id>/live", "t/<slug:public_id>/eyes/<slug:other_id>/live")
sockets = URLRouter([*(path(route, socket) for route in routes), re_path("", socket)])  # type: ignore[arg-type,list-item]
application = ProtocolTypeRouter({"http": RequestThreadPool(DisconnectWatcher(pages)), "websocket": sockets})
