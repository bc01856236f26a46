"""What a seat may read and give."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import QuerySet

from akeras.engine.orders import AnyOrder
from akeras.engine.story.orders import STORY_ORDERS
from akeras.engine.text import Text, say
from akeras.engine.viewers import ORGA, PLAYER, REFEREE, Viewer
from akeras.engine.world import AnyWorld

from ..models import Campaign, Declaration, Seat

FOR_THE_ORGA = say("Only the ORGA can do this.")
# These may be between one faction and the ORGA, so a shared tablet neither gives nor reads them.
STORY_KINDS = frozenset(order.kind for order in STORY_ORDERS)


class Forbidden(Exception):
    code = "forbidden"

    def __init__(self, reason: Text) -> None:
        self.reason = reason

    def __str__(self) -> str:
        return str(self.reason)


@dataclass(frozen=True)
class Rights:
    viewer: Viewer
    grants: frozenset[str] = frozenset()

    @classmethod
    def of(cls, seat: Seat) -> "Rights":
        return cls(seat.viewer, frozenset(seat.grants))

    @classmethod
    def of_open_seats(cls, campaign: Campaign) -> dict[str, "Rights"]:
        """By each seat's public id."""
        seats = Seat.objects.filter(campaign=campaign, revoked=False)
        rows = seats.values_list("public_id", "role", "faction__key", "grants")
        return {
            key: cls(Viewer(role, faction or ""), frozenset(grants)) for key, role, faction, grants in rows
        }

    @cached_property
    def of_the_team(self) -> "Rights":
        """A faction's seats all know the same things, so their slots are drawn once, with these rights."""
        return Rights(Viewer(PLAYER, self.viewer.faction)) if self.viewer.faction else self

    def may_give(self, kind: type[AnyOrder]) -> bool:
        if self.viewer.is_orga:
            return True
        if self.viewer.is_referee:
            return kind.for_referee
        if self.viewer.is_tablet:
            return kind.giver != "orga" and kind.kind not in STORY_KINDS
        if kind.giver == "orga" or not self.viewer.faction:
            return False
        return self.viewer.role in (PLAYER, *kind.roles) or kind.kind in self.grants

    def may_give_this(self, order: AnyOrder, world: AnyWorld) -> bool:
        """An action of the house rules names its own roles."""
        if not self.may_give(type(order)):
            return False
        by_role = self.viewer.role in (PLAYER, *order.roles_in(world))
        return not self.viewer.faction or by_role or order.kind in self.grants

    def may_read(self, declaration: Declaration) -> bool:
        if self.viewer.is_tablet:
            return declaration.by != ORGA and declaration.kind not in STORY_KINDS
        if self.viewer.is_referee:
            return declaration.by == ORGA and bool(declaration.seat and declaration.seat.role == REFEREE)
        return self.viewer.among([declaration.by])

    def readable(self, declarations: QuerySet[Declaration]) -> QuerySet[Declaration]:
        if self.viewer.is_tablet:
            return declarations.exclude(by=ORGA).exclude(kind__in=STORY_KINDS)
        if self.viewer.is_referee:
            return declarations.filter(by=ORGA, seat__role=REFEREE)
        return declarations if self.viewer.is_orga else declarations.filter(by=self.viewer.faction)

    def require_orga(self) -> None:
        if not self.viewer.is_orga:
            raise Forbidden(FOR_THE_ORGA)
