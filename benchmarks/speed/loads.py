"""The tables that are measured."""

from dataclasses import dataclass

from akeras.engine.documents import Document
from akeras.table.files import read_file

from .work import DEMO, jis_session


@dataclass(frozen=True)
class Load:
    waiting: int
    participants: int = 0  # of a JIS; without any, it is the Harad demo
    fog: str = "open"
    roles: tuple[str, ...] = ()  # each nation's seats, in place of its one player
    languages: tuple[str, ...] = ("fr",)

    def document(self) -> Document:
        document = jis_session(self.participants) if self.participants else read_file(DEMO)
        return document | {"settings": {**document.get("settings", {}), "fog": self.fog}}


RUSH = Load(140, roles=("chief", "general", "merchant", "guild"), languages=("fr", "en"))
LOADS = {
    "quiet": Load(8),
    "rush": RUSH,
    "crowd": Load(30, participants=30),
    "six": Load(6, participants=6),
    "fog": Load(140, fog="strict", roles=RUSH.roles, languages=RUSH.languages),
}
