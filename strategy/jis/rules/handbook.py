"""The JIS's rules in force."""

from collections.abc import Iterator, Sequence

from akeras.engine.handbook import Chapter
from akeras.engine.text import Series, Text, listed, say

from .constants import INFLUENCE
from .labels import LABELS, patrols
from .world import JisWorld


def handbook(world: JisWorld) -> Iterator[Chapter]:
    for chapter in (_session, _upkeep, _movement, _battles, _secrets):
        yield chapter(world)


def _session(world: JisWorld) -> Chapter:
    rules = [
        say(
            "Each session gives you as many PI as your notoriety and bonus. Those left are lost at its close."
        ),
        say("After the scene come upkeep, movement and rebuilding. All play a phase before the next."),
        say("The highest notoriety plays first. Before acting in a phase, you may delay your turn."),
        say("A camp needs notoriety {notoriety}. It starts at level {level}, with {patrols}.")(
            notoriety=world.catalogue.numbers.title_notoriety.value,
            level=world.catalogue.numbers.first_camp_level.value,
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
    numbers = world.catalogue.numbers
    materials = dict.fromkeys(numbers.materials.value, numbers.materials_per_level.value)
    rules = [
        say("Train patrols up to the level of your camp or your faction's defence, whichever is higher."),
        say("Fortifying adds a level. It also costs, for each level of the new camp: {goods}.")(
            goods=world.amounts(materials) if any(materials.values()) else say("nothing")
        ),
        say("Levels for each specialisation: {count}.", count=numbers.levels_per_specialisation.value),
        say("Taxes bring {goods} for each level of the camp. Each levy of a session costs {more} more.")(
            goods=world.amount(numbers.tax_good.value, numbers.tax_per_level.value),
            more=world.amount(INFLUENCE, numbers.tax_increase.value),
        ),
        say("An item's bonus counts once while you hold it, however many you have."),
    ]
    return Chapter(say("Upkeep and rebuilding"), rules)


def _movement(world: JisWorld) -> Chapter:
    rules = [
        say("A whole group moves one step. A diagonal costs {more} more. Some terrains add to the cost.")(
            more=world.amount(INFLUENCE, world.catalogue.numbers.diagonal_cost.value)
        ),
        say("A boat goes from a port to any other."),
        say("A probe gives a report on an adjacent square. A hostile one costs the patrol."),
        say("On entering an empty square, a group rolls its terrain's die for encounters, if it has one."),
        say("A secured square has no encounter.")
        if world.settings.secured_is_safe
        else say("A secured square is as dangerous as any other."),
        say("When movement ends, every patrol goes back to its camp."),
    ]
    return Chapter(LABELS["movement"], rules)


def _loot(world: JisWorld, goods: Sequence[str], count: int) -> Series | Text:
    choice = listed((world.amount(good, count) for good in goods), " / ")
    return choice if goods and count else say("nothing")


def _battles(world: JisWorld) -> Chapter:
    numbers = world.catalogue.numbers
    rules = [
        say(
            "Entering a hostile square opens a battle, unless all in it call a truce before the first round."
        ),
        say("Up to {attack} dice attack and {defence} defend, best against best. The defender wins ties.")(
            attack=numbers.attack_dice.value, defence=numbers.defence_dice.value
        ),
        say("Only the front contingent's modifiers count. Bonuses and penalties never cancel."),
        say("A +1 goes on the die where it helps most.")
        if world.settings.bonus_die == "best"
        else say("A +1 goes on the highest die, after any −1."),
        say("At its camp, the defender chooses whether patrols or fortifications fall first."),
        say("An attacker may retreat, at the risk of a parting roll. Defenders in the field may withdraw."),
        say("Nobody retreats or withdraws to a hostile square, and a ruin under an enemy is not rebuilt."),
        say("Pillage gives a choice for each level destroyed ({walls}) and each patrol ({patrols}).")(
            walls=_loot(world, numbers.wall_loot.value, numbers.loot_per_wall.value),
            patrols=_loot(world, numbers.patrol_loot.value, numbers.loot_per_patrol.value),
        ),
        say("In a joint war each partner pledges patrols from an adjacent square, and pays {cost}.")(
            cost=world.amount(INFLUENCE, numbers.partner_cost.value)
        ),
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
