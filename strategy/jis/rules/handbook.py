"""The JIS's rules in force."""

from collections.abc import Iterator

from akeras.engine.handbook import Chapter
from akeras.engine.text import percent, say

from . import constants
from .constants import ENCOUNTER_LOSSES, INFLUENCE, SPECIALISATIONS
from .labels import EFFECTS, LABELS, patrols
from .world import JisWorld

ACTION_COLUMNS = (say("Action"), say("Cost"), say("Effect"))


def handbook(world: JisWorld) -> Iterator[Chapter]:
    for chapter in (_session, _upkeep, _specialisations, _movement, _battles, _secrets):
        yield chapter(world)


def _session(world: JisWorld) -> Chapter:
    rules = [
        say(
            "Each session gives you as many PI as your notoriety and bonus. Those left are lost at its close."
        ),
        say("After the scene come upkeep, movement and rebuilding. All play a phase before the next."),
        say("The highest notoriety plays first. Before acting in a phase, you may delay your turn."),
        say("A camp needs notoriety {notoriety}. It starts at level {level}, with {patrols}.")(
            notoriety=constants.TITLE_NOTORIETY,
            level=constants.FIRST_CAMP_LEVEL,
            patrols=patrols(world.settings.starting_patrols),
        ),
        say(
            "A newcomer who answers the roll call and founds before upkeep plays at her rank; otherwise last."
        ),
        say("An alliance needs both to agree, and either can break it. Allies never fight each other."),
        say("Goods are physical tokens: the ORGA collects them and hands them over.")
        if world.settings.goods == "props"
        else say("Goods are kept in your treasury. You can give them to anyone, at any time."),
    ]
    return Chapter(say("A session"), rules)


def _upkeep(world: JisWorld) -> Chapter:
    rows = [
        (
            say("Train a patrol"),
            world.amounts(constants.PATROL_COST),
            say("Up to the level of your camp or your faction's defence, whichever is higher."),
        ),
        (
            say("Fortify the camp"),
            say(
                "1 PI, {count} wood and {count} stone for each level of the new camp",
                count=constants.MATERIALS_PER_LEVEL,
            ),
            say(
                "One more level, and a new specialisation every {count}.",
                count=constants.LEVELS_PER_SPECIALISATION,
            ),
        ),
        (
            say("Levy taxes"),
            say("1 PI, then 1 more for each levy of the session"),
            say(
                "{florins} for each level of the camp.",
                florins=world.amount("florin", constants.FLORINS_PER_LEVEL),
            ),
        ),
    ]
    return Chapter(say("Upkeep and rebuilding"), (), ACTION_COLUMNS, rows)


def _specialisations(world: JisWorld) -> Chapter:
    rows = [(LABELS[name], EFFECTS[name]) for name in SPECIALISATIONS]
    return Chapter(LABELS["specialisations"], (), (LABELS["specialisation"], say("Effect")), rows)


def _movement(world: JisWorld) -> Chapter:
    rows = [
        (say("Move"), say("1 PI; 2 on a diagonal; 1 more into a river"), say("One step, for a whole group.")),
        (say("Take a boat"), world.amount(INFLUENCE, constants.BOAT_COST), say("From a port to any other.")),
        (
            say("Probe"),
            world.amount(INFLUENCE, 1),
            say("A report on an adjacent square. A hostile one costs a patrol."),
        ),
    ]
    one, two = (percent(ENCOUNTER_LOSSES.count(lost) / len(ENCOUNTER_LOSSES)) for lost in (1, 2))
    rules = [
        say(
            "On entering an empty wild square, a group loses 1 patrol at {one}, and 2 at {two}.",
            one=one,
            two=two,
        ),
        say("A secured square has no encounter.")
        if world.settings.secured_is_safe
        else say("A secured square is as dangerous as any other."),
        say("When movement ends, every patrol goes back to its camp."),
    ]
    return Chapter(LABELS["movement"], rules, ACTION_COLUMNS, rows)


def _battles(world: JisWorld) -> Chapter:
    rules = [
        say(
            "Entering a hostile square opens a battle, unless all in it call a truce before the first round."
        ),
        say("Up to 3 dice attack, and up to 2 defend. The highest are paired; ties go to the defender."),
        say("A +1 goes on the die where it helps most.")
        if world.settings.bonus_die == "best"
        else say("A +1 goes on the highest die, after any −1."),
        say("At its camp, the defender chooses whether patrols or fortifications fall first."),
        say("An attacker may retreat, at the risk of a parting roll. Defenders in the field may withdraw."),
        say("Nobody retreats or withdraws to a hostile square, and a ruin under an enemy is not rebuilt."),
        say("Pillage gives 1 wood or stone a level destroyed, and 1 iron, leather or ration a patrol."),
        say("In a joint war each partner pledges patrols from an adjacent square, and pays 1 PI."),
        say("The ORGA approves each choice inside a battle.")
        if world.settings.approve_battle_orders
        else say("Once a battle is approved, its rounds need no further approval."),
    ]
    return Chapter(say("Battles"), rules)


def _secrets(world: JisWorld) -> Chapter:
    rules = [
        say("Camps, patrols, the order of play and PI are public.")
        if world.settings.fog == "open"
        else say(
            "Camps, the order of play and PI are public. Patrols are seen by allies, and on their own square."
        ),
        say(
            "Your treasury and your waiting orders are known to you and the ORGA. Allies share their reports."
        ),
        say("The ORGA's forces are hidden until they are shown, or met."),
    ]
    return Chapter(say("Who knows what"), rules)
