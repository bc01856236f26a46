"""Describes each order, intervention and terrain, with the campaign's own numbers."""

from akeras.engine.text import Text, say, say_count

from .constants import ATTACK_TACTICS, DEFENCE_TACTICS, INTERVENTIONS, MANOEUVRES, RALLY_CLEARANCE, RALLY_ROWS
from .world import EmpireWorld

SUITS: dict[str, tuple[Text, Text, tuple[str, ...]]] = {
    "manoeuvre": (say("Manoeuvre orders"), say("One a turn, before you activate."), MANOEUVRES),
    "attack": (say("Attack orders"), say("Given with an attack."), ATTACK_TACTICS),
    "defence": (say("Defence orders"), say("Given when you are attacked, before the roll."), DEFENCE_TACTICS),
    "general": (
        say("Interventions of generals"),
        say("Free, but the general leaves the field."),
        INTERVENTIONS,
    ),
}
TERRAIN_EFFECTS = {
    "open": say("No effect."),
    "wood": say(
        "Ends a move and blocks fire. One die fewer against it, and for cavalry that fights out of it."
    ),
    "village": say("Like a wood, and infantry that defends it is supported."),
    "hill": say("Blocks fire. One die fewer in a melee from below."),
    "water": say("No unit can enter water."),
    "bridge": say("Crossed like open ground."),
}


def order_effects(world: EmpireWorld) -> dict[str, Text]:
    bonus, cost = world.figures.bonus, world.figures.cost
    return {
        "reconnaissance": say("Activate one unit only, and gain as many points as your command level."),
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
            "Regain elements at {infantry} points each, {cavalry} for cavalry: within {rows} rows of "
            "your edge, and with no enemy within {hexes} hexes.",
            infantry=cost("rally_infantry"),
            cavalry=cost("rally_cavalry"),
            rows=RALLY_ROWS,
            hexes=RALLY_CLEARANCE,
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
            "A unit with no enemy within {hexes} hexes regains all its elements.", hexes=RALLY_CLEARANCE
        ),
        "lead": say_count(
            "{n} die more for one attack or riposte.",
            "{n} dice more for one attack or riposte.",
            world.settings.lead_dice,
        ),
    }
