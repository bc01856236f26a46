"""How a terrain is painted on the map. `static/harad/board.css` has each look's own colours."""

from typing import NamedTuple, Self

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from ..rules.entries import Terrain

# The sheet under a terrain's colour, and how much of that colour shows, so that names stay legible on it.
BY_DAY, BY_NIGHT = ("#f3e8c8", 0.55), ("#26221a", 0.36)


class TerrainLook(NamedTuple):
    name: str
    colour: str = ""

    @classmethod
    def of(cls, terrain: Terrain) -> Self:
        return cls(terrain.look, terrain.colour or "")

    @property
    def style(self) -> str:
        return f"--by-day: {_wash(self.colour, *BY_DAY)}; --by-night: {_wash(self.colour, *BY_NIGHT)}"

    @property
    def swatch(self) -> SafeString:
        """A square of it, for a legend or a picker."""
        look = self._replace(name="wild") if self.name == "plain" else self
        return render_to_string("harad/swatch.svg", {"look": look})


def _wash(colour: str, sheet: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(sheet[1:]), strict=True)
    return "#" + bytes(round(top * share + under * (1 - share)) for top, under in channels).hex()
