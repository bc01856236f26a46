"""A server with no game: `stock` sends a POST's text by group_send, `floor` straight to the sockets."""

import sys

from daphne.server import Server  # isort: skip - first, to choose the reactor
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings

from akeras.table.web.garbage_collection import tune_garbage_collector

sockets = set()


class Stock(AsyncWebsocketConsumer):
    groups = ["all"]

    async def frame(self, event):
        await self.send(event["text"])


class Floor(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self):
        await self.accept()
        sockets.add(self)


async def post(scope, receive, send):
    text = (await receive())["body"].decode()
    if sockets:
        for socket in sockets:
            await socket.send(text)
    else:
        await get_channel_layer().group_send("all", {"type": "frame", "text": text})
    await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"0")]})
    await send({"type": "http.response.body"})


class Announcing(Server):
    def listen_success(self, port):
        print(port.getHost().port, flush=True)


if __name__ == "__main__":
    settings.configure(CHANNEL_LAYERS={"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}})
    consumer = {"stock": Stock, "floor": Floor}[sys.argv[1]]
    if consumer is Floor:
        tune_garbage_collector()
    application = ProtocolTypeRouter({"http": post, "websocket": consumer.as_asgi()})
    Announcing(application, ["tcp:port=0:interface=127.0.0.1"], verbosity=0).run()
