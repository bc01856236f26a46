"""The factions, places and catalogue keys that an order names, found once and looked up many times."""

from .catalogue.base import Catalogue
from .orders import AnyOrder
from .refusals import Malformed
from .schema import Names
from .world import AnyWorld

# A waiting order is forecast on its player's view and on the ORGA's, whose catalogues may differ.
CATALOGUES_KEPT = 4


class _Asked:
    """Contains every key, and notes those that were asked for."""

    def __init__(self) -> None:
        self.keys: set[str] = set()

    def __contains__(self, key: object) -> bool:
        self.keys.add(str(key))
        return True


class References:
    def __init__(self, order: AnyOrder) -> None:
        self._order = order
        self._factions, self._places = _Asked(), _Asked()
        self._accepted_by: tuple[Catalogue, ...] = ()

    def exist_in(self, world: AnyWorld) -> bool:
        """True only when `Order.check_references` would refuse nothing."""
        if self._order.giver != "faction" or self._order.by not in world.factions:
            return False
        catalogue = world.catalogue
        if not any(each is catalogue for each in self._accepted_by) and not self._read_with(catalogue):
            return False
        places = world.places
        return world.factions.keys() >= self._factions.keys and all(
            key in places for key in self._places.keys
        )

    def _read_with(self, catalogue: Catalogue) -> bool:
        order, factions, places = self._order, _Asked(), _Asked()
        try:
            order.read({**order.arguments(), "by": order.by}, Names(factions, places, catalogue))
        except Malformed:
            return False
        self._factions, self._places = factions, places
        self._accepted_by = (catalogue, *self._accepted_by)[:CATALOGUES_KEPT]
        return True
