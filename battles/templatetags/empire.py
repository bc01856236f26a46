"""What Tactique's templates need beside the shared tags."""

from django import template

from ..empire.figures import FLAG, ORDER
from ..empire.glossary import general_title
from ..empire.state import Roll

register = template.Library()
register.filter("general", general_title)


@register.filter
def faces(roll: Roll) -> list[tuple[int, str]]:
    """Each die of a roll, and what it counts as."""

    def meaning(index: int, face: int) -> str:
        if index in roll.cancelled:
            return "cancelled"
        return "hit" if face in roll.hitting else "counts" if face in (FLAG, ORDER) else "miss"

    return [(face, meaning(index, face)) for index, face in enumerate(roll.dice)]


@register.filter
def width(chance: float) -> str:
    return f"{chance * 100:.1f}%"
