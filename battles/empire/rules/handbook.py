"""Tactique's rules in force."""

from collections.abc import Iterator

from akeras.engine.handbook import Chapter
from akeras.engine.text import listed, say, say_count

from .constants import FACES
from .descriptions import SUITS, intervention_effects, order_effects
from .labels import LABELS, points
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
    yield from (chapter(world) for chapter in (_turn, _die, _combat))
    yield from (_orders(world, suit) for suit in ("manoeuvre", "attack", "defence"))
    yield _generals(world)


def _orders(world: EmpireWorld, suit: str) -> Chapter:
    (title, rule, names), effects = SUITS[suit], order_effects(world)
    rows = [(world.catalogue.card_title(name), effects[name]) for name in names]
    return Chapter(title, [rule], (LABELS["order"], EFFECT), rows)


def _turn(world: EmpireWorld) -> Chapter:
    numbers = world.numbers
    limits = [
        say("{who}: {count}", who=side.name, count=world.breaking_point(side))
        for side in world.factions.values()
    ]
    rules = [
        say("If the battle opens with a deployment, each side arranges its units on its first {rows} rows.")(
            rows=numbers.deployment_rows.value
        ),
        say(
            "Command: give one manoeuvre order if you wish, then activate up to {count} units of one type, "
            "all within {hexes} hexes of each other.",
            count=numbers.activation_size.value,
            hexes=numbers.activation_spread.value,
        ),
        say("Movement: each activated unit may move once, through empty hexes."),
        say("Combat: each activated unit may attack once. After the first attack, nobody moves."),
        say("Orders are paid for in command points, before they take effect."),
        say("An army breaks when it has lost this many units. {limits}.", limits=listed(limits, " · ")),
        say("Night falls after {turns} turns each: fewer losses wins, and equal losses draw.")(
            turns=numbers.nightfall.value
        ),
    ]
    return Chapter(say("A turn, and victory"), rules)


def _die(world: EmpireWorld) -> Chapter:
    numbers = world.numbers
    effects = {
        "flag": say(
            "Drives the target toward its edge. Rows: {rows}, or {cavalry} for cavalry.",
            rows=numbers.flag_rows.value,
            cavalry=numbers.cavalry_flag_rows.value,
        ),
        "order": say("The side that rolled gains {points}.", points=points(numbers.order_face_points.value)),
        "advantage": say("A hit, if the unit that rolls is supported."),
    }
    hit = say("A hit on a target of this type: it loses an element.")
    rows = [(listed([face, LABELS[name]], " · "), effects.get(name, hit)) for face, name in FACES.items()]
    rules = [
        say(
            "From a distance, it takes {hits} in one roll to remove an element of artillery.",
            hits=say_count("{n} hit", "{n} hits", numbers.distant_hits.value),
        ),
        say(
            "Losses never reduce dice. A roll always keeps at least {count}.", count=numbers.fewest_dice.value
        ),
    ]
    return Chapter(say("The combat die"), rules, (say("Face"), EFFECT), rows)


def _combat(world: EmpireWorld) -> Chapter:
    rules = [
        say("A unit next to an enemy must aim at an adjacent one."),
        say("The defender is asked to react only if it can pay for an order, or has a general in reach."),
        say(
            "Units block fire. A modifier acts on the unit that has it, stands on it, or whose side holds it."
        ),
        say_count(
            "A unit is supported when {n} friendly unit is adjacent.",
            "A unit is supported when {n} friendly units are adjacent.",
            world.numbers.friends_for_support.value,
        ),
        say_count(
            "Hits come first, then flags. A supported unit ignores {n} flag.",
            "Hits come first, then flags. A supported unit ignores {n} flags.",
            world.numbers.supported_flags.value,
        ),
        say("Its owner chooses where a unit is driven. Each step that it cannot take costs an element."),
        say("An adjacent, supported defender that survives in its hex ripostes. Nothing answers a riposte."),
        say("Infantry or cavalry may advance into a hex that its melee has cleared."),
        say("Cavalry that has advanced may attack again, once a turn: the pursuit."),
    ]
    return Chapter(say("A combat"), rules)


def _generals(world: EmpireWorld) -> Chapter:
    rules = [
        say("An intervention reaches {hexes} hexes. The general then leaves the field.")(
            hexes=world.numbers.general_reach.value
        ),
        say(
            "A general rides with a unit and is lost with it. "
            "In your command phase he may join another in reach."
        ),
        say("A reconnaissance needs the general-in-chief."),
    ]
    rows = [(LABELS[name], effect) for name, effect in intervention_effects(world).items()]
    return Chapter(say("Interventions of generals"), rules, (say("Intervention"), EFFECT), rows)
