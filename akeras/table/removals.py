"""Checks that a faction can be removed, for both the workshop and the admin."""

from akeras.engine.refusals import Refusal, Refused
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

IN_BATTLE = Refusal("in_battle", say("Not while a battle is open at {place}."))
CARAVAN_ON_ITS_WAY = Refusal("caravan_on_its_way", say("Not while one of its caravans is on its way."))


def require_removable(world: AnyWorld, key: str) -> None:
    for place, battle in getattr(world, "battles", {}).items():
        if key in battle.parties:
            raise Refused(IN_BATTLE(place=world.place_name(place)))
    if any(key in caravan.parties for caravan in getattr(world, "caravans", {}).values()):
        raise Refused(CARAVAN_ON_ITS_WAY)
