"""Describes each order, intervention and terrain, with the campaign's own numbers."""

from collections.abc import Mapping

from akeras.engine.text import Series, Text, listed, say, say_count

from .catalogue import EmpireCatalogue
from .constants import ATTACK_TACTICS, DEFENCE_TACTICS, INTERVENTIONS, MANOEUVRES
from .entries import Terrain
from .field_labels import FIELD_LABELS
from .labels import points
from .modifiers import name_in
from .world import EmpireWorld

SUITS: dict[str, tuple[Text, Text, tuple[str, ...]]] = {
    "manoeuvre": (say("Manoeuvre orders"), say("One a turn, before you activate."), MANOEUVRES),
    "attack": (say("Attack orders"), say("Given with an attack."), ATTACK_TACTICS),
    "defence": (say("Defence orders"), say("Given when you are attacked, before the roll."), DEFENCE_TACTICS),
    "general": (
        say("Interventions of generals"),
        say("The general then leaves the field."),
        INTERVENTIONS,
    ),
}


def terrain_effects(catalogue: EmpireCatalogue, terrain: Terrain) -> list[object]:
    if terrain.impassable:
        effects: list[object] = [say("No unit can enter it")]
    else:
        closed = listed(name_in(catalogue, "units", name) for name in terrain.closed_to)
        cost = say_count(
            "Entering it takes {n} more hex of move",
            "Entering it takes {n} more hexes of move",
            terrain.extra_cost,
        )
        effects = [
            *([say("Closed to: {units}", units=closed)] if terrain.closed_to else []),
            *([cost] if terrain.extra_cost else []),
            *([FIELD_LABELS["ends_move"]] if terrain.ends_move else []),
        ]
    effects += [FIELD_LABELS[name] for name in ("blocks_sight", "high_ground") if getattr(terrain, name)]
    return [*effects, *(modifier.sentence(catalogue) for modifier in terrain.modifiers)]


def price_in_words(world: EmpireWorld, price: Mapping[str, int]) -> Series | Text:
    return world.amounts(price) if price else points(0)


def order_effects(world: EmpireWorld) -> dict[str, Text]:
    catalogue, numbers, bonus = world.catalogue, world.numbers, world.catalogue.bonus
    return {
        "reconnaissance": say_count(
            "Activate {n} unit only, and gain as many points as your command level.",
            "Activate {n} units only, and gain as many points as your command level.",
            numbers.scouting_size.value,
        ),
        "forced_march": say_count(
            "One unit moves {n} hex more, and can still fight.",
            "One unit moves {n} hexes more, and can still fight.",
            bonus("forced_march"),
        ),
        "courier": say("Activate one more unit, of any type, anywhere."),
        "combined_attack": say("The units that you activate may be of different types."),
        "forward_march": say_count(
            "Every activated unit moves {n} hex more, and can still fight.",
            "Every activated unit moves {n} hexes more, and can still fight.",
            bonus("forward_march"),
        ),
        "wide_manoeuvre": say("The units that you activate may be any distance apart."),
        "general_assault": say("Activate and move a second group, of any type, before you fight."),
        "rally": say(
            "Regain elements at {infantry} each, {cavalry} for cavalry: within {rows} rows of "
            "your edge, and with no enemy within {hexes} hexes.",
            infantry=price_in_words(world, catalogue.price("rally_infantry")),
            cavalry=price_in_words(world, catalogue.price("rally_cavalry")),
            rows=numbers.rally_rows.value,
            hexes=world.numbers.rally_clearance.value,
        ),
        "grenadiers": say_count(
            "Infantry attacks with {n} die more.", "Infantry attacks with {n} dice more.", bonus("grenadiers")
        ),
        "carabiniers": say_count(
            "Cavalry attacks with {n} die more.", "Cavalry attacks with {n} dice more.", bonus("carabiniers")
        ),
        "charge": say("The unit counts as supported for its whole combat phase."),
        "breakthrough": say("After a melee clears a hex, advance into it and attack again."),
        "sacrifice": say("The unit ignores every flag this turn."),
        "hold": say("The unit counts as supported for the rest of the turn."),
        "fall_back": say(
            "Step back toward your edge before the roll. The attacking unit is finished for the turn."
        ),
        "ambush": say("Riposte first. The attack goes on only if the attacker stands its ground."),
    }


def intervention_effects(world: EmpireWorld) -> dict[str, Text]:
    return {
        "initiative": say("One more activation: every unit in the general's reach moves and fights again."),
        "attack_order": say("After a melee clears a hex, the unit advances and may attack again."),
        "defence_order": say("The unit counts as supported for the rest of the turn."),
        "example": say("After the roll of an enemy's attack, one die becomes a miss."),
        "rally": say(
            "A unit with no enemy within {hexes} hexes regains all its elements.",
            hexes=world.numbers.rally_clearance.value,
        ),
        "lead": say_count(
            "{n} die more for one attack or riposte.",
            "{n} dice more for one attack or riposte.",
            world.numbers.lead_dice.value,
        ),
    }
