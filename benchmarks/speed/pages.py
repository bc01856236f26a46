"""A client that follows the frames as a seat's page does."""

import json
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from tests.remote import patched

from .clients import Client


class Frame(NamedTuple):
    time: float
    size: int
    slots: set[str]


@dataclass(eq=False)
class Page(Client):
    language: str = "fr"
    closed: list[str] = field(default_factory=list)  # the slots of its closed tabs
    slots: dict[str, str] = field(default_factory=dict)
    version: str = ""
    beats: int = 0

    async def open(self, query: str = "") -> None:
        await super().open(query)
        if self.closed:
            await self.socket.send(json.dumps({"closed": self.closed}))

    async def hear(self, message: str) -> None:
        if self.slots and message.endswith('"slots":{}}'):
            self.beats += 1
        else:
            await super().hear(message)

    def catch_up(self) -> list[Frame]:
        frames = []
        for time, message in self.take():
            frame = json.loads(message)
            assert frame["since"] in (None, self.version), "a frame was missed"
            changes = frame["slots"].items()
            self.slots |= {name: patched(self.slots.get(name, ""), change) for name, change in changes}
            self.version = frame["version"]
            frames.append(Frame(time, len(message.encode()), set(frame["slots"])))
        return frames


def sources_in(html: str) -> dict[str, str]:
    return dict(re.findall(r'id="source-([\w-]+)">(.*?)</script>', html, re.S))


def closed_slots(html: str, rank: int) -> list[str]:
    """Every other player looks at the map, and the rest at each tab in turn. A console shows its first."""
    if "data-always-live" not in html:  # a server that pushes every tab
        return []
    panes = html.partition('<nav class="tabs"')[0].split('class="pane"')[1:]
    tabs = [list(sources_in(pane)) for pane in panes if "data-always-live" not in pane.partition(">")[0]]
    shown = 0 if 'class="seat console"' in html else rank // 2 % len(tabs) if tabs and rank % 2 else None
    return [name for index, names in enumerate(tabs) if index != shown for name in names]
