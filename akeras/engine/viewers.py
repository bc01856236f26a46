"""Who is looking: the roles that every game has, and the faction of a seat."""

from collections.abc import Container
from dataclasses import dataclass

ORGA = "orga"
PLAYER = "player"
SCREEN = "screen"
# One device that every faction plays on in turn. It knows only what is public.
TABLET = "tablet"
# Runs the battles that are played on a field, and reports their results.
REFEREE = "referee"


@dataclass(frozen=True)
class Viewer:
    role: str
    faction: str = ""

    @property
    def is_orga(self) -> bool:
        return self.role == ORGA

    @property
    def is_tablet(self) -> bool:
        return self.role == TABLET

    @property
    def is_referee(self) -> bool:
        return self.role == REFEREE

    def among(self, audience: Container[str] | None) -> bool:
        """None is everybody. The ORGA is in every audience."""
        return audience is None or self.is_orga or self.faction in audience
