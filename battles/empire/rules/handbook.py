"""Tactique's rules in force."""

from collections.abc import Iterator

from akeras.engine.handbook import Chapter
from akeras.engine.text import listed, say

from .constants import FACES, FRIENDS_FOR_SUPPORT, KINDS
from .descriptions import SUITS, TERRAIN_EFFECTS, intervention_effects, order_effects
from .labels import LABELS
from .world import EmpireWorld

EFFECT = say("Effect")
CREDIT = Chapter(
    say("About these rules"),
    [
        say(
            "Tactique is a game by Stéphane Theillaumas. The orders and interventions are his advanced rules."
        ),
        say(
            "The base game is a reconstruction, from what those rules imply and from players' accounts. "
            "An owner of the original can correct its numbers in the house rules."
        ),
    ],
)


def handbook(world: EmpireWorld) -> Iterator[Chapter]:
    yield CREDIT
    yield from (chapter(world) for chapter in (_turn, _units, _terrain, _die, _combat))
    yield from (_orders(world, suit) for suit in ("manoeuvre", "attack", "defence"))
    yield _generals(world)


def _orders(world: EmpireWorld, suit: str) -> Chapter:
    (title, rule, names), effects = SUITS[suit], order_effects(world)
    rows = [
        (LABELS[name], "X" if name == "rally" else world.figures.cost(name), effects[name]) for name in names
    ]
    return Chapter(title, [rule], (LABELS["order"], say("Cost"), EFFECT), rows)


def _turn(world: EmpireWorld) -> Chapter:
    settings = world.settings
    limits = [
        say("{who}: {count}", who=side.name, count=side.breaking_point) for side in world.factions.values()
    ]
    rules = [
        say("If the battle opens with a deployment, each side arranges its units on its first {rows} rows.")(
            rows=settings.deployment_rows
        ),
        say(
            "Command: give one manoeuvre order if you wish, then activate up to {count} units of one type, "
            "all within {hexes} hexes of each other.",
            count=settings.activation_size,
            hexes=settings.activation_spread,
        ),
        say("Movement: each activated unit may move once, through empty hexes."),
        say("Combat: each activated unit may attack once. After the first attack, nobody moves."),
        say("Orders are paid for in command points, before they take effect."),
        say("An army breaks when it has lost this many units. {limits}.", limits=listed(limits, " · ")),
        say("Night falls after {turns} turns each: fewer losses wins, and equal losses draw.")(
            turns=settings.nightfall
        ),
    ]
    return Chapter(say("A turn, and victory"), rules)


def _units(world: EmpireWorld) -> Chapter:
    def either(usual: int, other: int, differs: bool) -> str:
        return f"{usual} ({other})" if differs else str(usual)

    rows = [
        (
            LABELS[kind],
            each.elements,
            either(each.move, each.march, each.march > each.move),
            either(each.dice, each.far_dice, each.range > each.close_range),
            either(each.close_range, each.range, True) if each.range > each.close_range else each.range,
        )
        for kind, each in ((kind, world.figures.units[kind]) for kind in KINDS)
    ]
    rules = [
        say("In brackets: the move of a unit that does not attack, and the dice at long range."),
        say(
            "A block shows one figure for each element. Light units have one stripe, heavy two, elite three."
        ),
        say("A unit is supported when {count} friendly units are adjacent.", count=FRIENDS_FOR_SUPPORT),
    ]
    columns = (LABELS["unit"], LABELS["elements"], say("Pace"), say("Dice"), say("Range"))
    return Chapter(say("The units"), rules, columns, rows)


def _terrain(world: EmpireWorld) -> Chapter:
    rows = [(LABELS[name], effect) for name, effect in TERRAIN_EFFECTS.items()]
    rules = [say("Units block fire too. A roll always keeps at least one die.")]
    return Chapter(say("The ground"), rules, (say("Terrain"), EFFECT), rows)


def _die(world: EmpireWorld) -> Chapter:
    effects = {
        "flag": say("Drives the target one row toward its edge, two for cavalry."),
        "order": say("One command point for the side that rolled."),
        "advantage": say("A hit, if the unit that rolls is supported."),
    }
    hit = say("A hit on a target of this type: it loses an element.")
    rows = [(listed([face, LABELS[name]], " · "), effects.get(name, hit)) for face, name in FACES.items()]
    rules = [
        say(
            "Artillery that is fired on from a distance needs two hits in one roll. Losses never reduce dice."
        )
    ]
    return Chapter(say("The combat die"), rules, (say("Face"), EFFECT), rows)


def _combat(world: EmpireWorld) -> Chapter:
    rules = [
        say("A unit next to an enemy must aim at an adjacent one."),
        say("The defender is asked to react only if it can pay for an order, or has a general in reach."),
        say("Hits come first, then flags. A supported unit ignores one flag."),
        say("Its owner chooses where a unit is driven. Each step that it cannot take costs an element."),
        say("An adjacent, supported defender that survives in its hex ripostes. Nothing answers a riposte."),
        say("Infantry or cavalry may advance into a hex that its melee has cleared."),
        say("Cavalry that has advanced may attack again, once a turn: the pursuit."),
    ]
    return Chapter(say("A combat"), rules)


def _generals(world: EmpireWorld) -> Chapter:
    rules = [
        say("An intervention is free and reaches {hexes} hexes. The general then leaves the field.")(
            hexes=world.settings.general_reach
        ),
        say(
            "A general rides with a unit and is lost with it. "
            "In your command phase he may join another in reach."
        ),
        say("A reconnaissance needs the general-in-chief."),
    ]
    rows = [(LABELS[name], effect) for name, effect in intervention_effects(world).items()]
    return Chapter(say("Interventions of generals"), rules, (say("Intervention"), EFFECT), rows)
