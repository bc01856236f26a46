"""Who is asking, and what that seat may do."""

from dataclasses import dataclass

from akeras.engine.orders import AnyOrder
from akeras.engine.text import Text, say
from akeras.engine.world import Viewer

from ..models import Seat
from ..models.seats import PLAYER

FOR_THE_ORGA = say("Only the ORGA can do this.")


class Forbidden(Exception):
    code = "forbidden"

    def __init__(self, reason: Text) -> None:
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


@dataclass(frozen=True)
class Rights:
    """Seats with equal rights get the same pages."""

    viewer: Viewer
    grants: frozenset[str] = frozenset()

    @classmethod
    def of(cls, seat: Seat) -> "Rights":
        return cls(seat.viewer, frozenset(seat.grants))

    def may_give(self, kind: type[AnyOrder]) -> bool:
        if self.viewer.is_orga:
            return True
        if kind.giver == "orga" or not self.viewer.faction:
            return False
        return self.viewer.role in (PLAYER, *kind.roles) or kind.kind in self.grants

    def require_orga(self) -> None:
        if not self.viewer.is_orga:
            raise Forbidden(FOR_THE_ORGA)
