"""What Tactique's templates need beside the shared tags."""

from django import template

from akeras.engine.text import Text
from akeras.table.models import Campaign, Seat
from battles.models import Practice

from ..rules.constants import FLAG, ORDER
from ..rules.labels import general_title
from ..rules.state import Roll
from ..rules.world import EmpireWorld

register = template.Library()
register.filter("general", general_title)
register.filter("breaking_point", EmpireWorld.breaking_point)


@register.filter
def faces(roll: Roll) -> list[tuple[int, str]]:
    """Each die of a roll, and what it counts as."""

    def meaning(index: int, face: int) -> str:
        if index in roll.cancelled:
            return "cancelled"
        return "hit" if face in roll.hitting else "counts" if face in (FLAG, ORDER) else "miss"

    return [(face, meaning(index, face)) for index, face in enumerate(roll.dice)]


@register.filter
def card_title(world: EmpireWorld, name: str) -> Text:
    return world.catalogue.card_title(name)


@register.filter
def width(chance: float) -> str:
    return f"{chance * 100:.1f}%"


@register.simple_tag
def practice_origin(campaign: Campaign) -> Seat | None:
    """The seat from which a practice game was started. Its page opens only to a browser that holds it."""
    practice = Practice.objects.filter(board=campaign, seat__revoked=False).select_related("seat").first()
    return practice.seat if practice else None
