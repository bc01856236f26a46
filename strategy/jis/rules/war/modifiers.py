"""The modifiers that change dice: which apply in a round, and how a stored round keeps them."""

from collections.abc import Container, Sequence

from akeras.engine.catalogue.modifiers import Facts
from battles.dice.rounds import Modifiers

from ..catalogue import JisCatalogue
from ..modifiers import MOST_ON_DICE, Applied, Effect
from ..state import Roll
from ..world_state import JisState

# What a seat's copy of a round calls a modifier whose bearer it may not know.
HIDDEN = "hidden"


def die_modifiers(world: JisState, front: str, effect: Effect, at: str, facts: Facts) -> list[Applied]:
    """In the order that they are placed: penalties first, and the general before the particular."""
    found = world.modifiers_on(front, effect, at, facts)
    found.sort(key=lambda pair: (pair[1].size > 0, bool(pair[1].when.against), pair[1].size, pair[0]))
    return [Applied(name, modifier.size) for name, modifier in found]


def count_modifiers(applied: Sequence[Applied]) -> Modifiers:
    bonuses, penalties = (sum(max(0, sign * each.size) for each in applied) for sign in (1, -1))
    return Modifiers(min(bonuses, MOST_ON_DICE), min(penalties, MOST_ON_DICE))


def sizes_to_store(catalogue: JisCatalogue, applied: Sequence[Applied]) -> list[int]:
    """Nothing, when each is a plain +1 or −1 that its name tells."""
    is_plain = all(
        abs(each.size) == 1 and catalogue.die_sizes.get(each.name) == each.size for each in applied
    )
    return [] if is_plain else [each.size for each in applied]


def stored_modifiers(catalogue: JisCatalogue, roll: Roll) -> list[Applied]:
    """A size is 0 when the rules have changed since, and no longer tell it."""
    sizes = roll.sizes or [catalogue.die_sizes.get(name, 0) for name in roll.modifiers]
    return [Applied(name, size) for name, size in zip(roll.modifiers, sizes, strict=False)]


def mask_modifiers(world: JisState, known: Container[str]) -> None:
    """In the stored rounds, leaves only the size of the modifiers whose name is not known."""
    for battle in [*world.battles.values(), *world.aftermath.values()]:
        for roll in (battle.last.attack, battle.last.defence) if battle.last else ():
            if not all(name in known for name in roll.modifiers):
                roll.sizes = [each.size for each in stored_modifiers(world.catalogue, roll)]
                roll.modifiers = [name if name in known else HIDDEN for name in roll.modifiers]
