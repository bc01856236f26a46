"""The chapters of Harad's "rules in force" page."""

from collections.abc import Iterator

from akeras.engine.handbook import Chapter
from akeras.engine.text import Text, listed, percent, say

from . import constants
from .constants import PROFILES, UNITS, UPGRADES, Unit
from .labels import LABELS, route_name
from .orders.land import Breed, Exploit, Harness, LandOrder
from .world import HaradWorld


def handbook(world: HaradWorld) -> Iterator[Chapter]:
    for chapter in (_turn, _economy, _units, _marches, _battles, _trade, _sea, _spies, _secrets):
        yield chapter(world)


def _turn(world: HaradWorld) -> Chapter:
    rules = [
        say("Nations give their orders during planning, all at the same time. The clock is advice."),
        say("The general commands troops, ships and spies; the merchant, trade and the economy."),
        say("The chief does both and, alone, sets the tax, declares war and signs treaties."),
        say("A turn ends with the annexations, the harvest and the upkeep. Caravans and tax then arrive."),
    ]
    rows = [(LABELS[phase], world.settings.minutes_of(phase)) for phase in constants.PHASES]
    return Chapter(say("The turn"), rules, (say("Step"), LABELS["minutes"]), rows)


def _economy(world: HaradWorld) -> Chapter:
    settings = world.settings
    tax = (
        say("Each territory that you own pays the tax, from {lowest} to {highest} crowns a turn.")
        if settings.taxed == "owned"
        else say("Each exploited territory pays the tax, from {lowest} to {highest} crowns a turn.")
    )
    rules = [
        tax(lowest=constants.LOWEST_TAX, highest=constants.HIGHEST_TAX),
        say("1 horse converts to {food}, and 1 gold to {crowns}. Never the other way.")(
            food=world.amount("food", constants.FOOD_PER_HORSE),
            crowns=world.amount("crown", settings.crowns_per_gold),
        ),
        say("When food is short, units are lost in this order: {units}.")(
            units=listed(LABELS[unit] for unit in constants.FIRST_TO_FALL)
        ),
        say("Only the units in excess are lost: those that the food left can still feed are spared."),
        say(
            "Prisoners eat what is left, 1 food for {count}. The unfed die.",
            count=constants.PRISONERS_PER_FOOD,
        ),
        say("A luxury has worth once it has come from another nation. The ORGA turns it into a modifier."),
    ]
    effects: dict[type[LandOrder], Text] = {
        Exploit: say("Farmland or a city yields, from this turn's harvest."),
        Breed: say("Exploited farmland gives 1 more horse a turn. Once each."),
        Harness: say("Exploited farmland, or a city, gives 1 more of a good that it yields. Once each."),
    }
    rows = [(order.title, world.amounts(order.cost), effect) for order, effect in effects.items()]
    return Chapter(say("Economy"), rules, (say("Action"), LABELS["cost"], LABELS["effect"]), rows)


def _units(world: HaradWorld) -> Chapter:
    def row(unit: Unit) -> tuple[object, ...]:
        profile = PROFILES[unit]
        pace = f"{profile.pace} ({profile.forced_pace})" if profile.pace else "–"
        power = world.settings.galley_power if unit == "galley" else profile.power
        return LABELS[unit], world.amounts(profile.cost), profile.upkeep or "–", pace, power or "–"

    paths = (f"{LABELS[unit]} → {listed(LABELS[to] for to in better)}" for unit, better in UPGRADES.items())
    rules = [
        say("You raise 1 combat unit a turn for {count} territories, to the nearest, on your own land.")(
            count=constants.TERRITORIES_PER_RECRUIT
        ),
        say("An upgrade costs the difference, outside that limit: {paths}.", paths=listed(paths, " ; ")),
        say("Each {count} light infantry together add 1 to the power.", count=constants.INFANTRY_PER_BONUS),
        say("Against light cavalry, every heavy infantry adds 1.")
        if world.settings.pikes == "all"
        else say("Each heavy infantry adds 1, up to the number of enemy light cavalry."),
        say("A side made only of light cavalry is never surprised or ambushed."),
        say("Before a battle, each {count} heavy cavalry destroy 1 enemy light infantry.")(
            count=constants.CAVALRY_PER_CHARGE
        ),
    ]
    columns = (LABELS["unit"], LABELS["cost"], LABELS["food"], say("Pace (forced)"), LABELS["power"])
    return Chapter(LABELS["units"], rules, columns, list(map(row, UNITS)))


def _marches(world: HaradWorld) -> Chapter:
    settings = world.settings
    rules = [
        say("An approved march stays secret, and can be cancelled. All happen together when planning closes.")
        if settings.marches == "together"
        else say("A march happens as soon as it is approved."),
        say("The slowest unit sets the pace. A forced march costs the troop its bonuses for the turn."),
        say("A troop that made no step made no forced march."),
        say("Mountains and water are closed. Cavalry cannot enter a forest."),
        say("Infantry that starts in or enters a forest takes one step, which counts as a forced march."),
        say("At a river with no bridge a troop stops. It may cross as its first step of the next turn."),
        say("On entering a desert, a troop has a chance of {chance} to end somewhere else.")(
            chance=percent(settings.lost_on / constants.DIE)
        ),
        say("A troop stops when it meets enemy combat units or enters an enemy's city."),
        say("Troops on which an enemy has landed stay to fight or decline. Their marches are cancelled.")
        if settings.marches == "together"
        else say("Troops on which an enemy has landed or arrived stay to fight or decline."),
        say("Pillage takes two thirds of a farmland's harvest, unless a battle is fought there."),
        say("Scorched earth takes one third and leaves the owner nothing. Next turn's harvest is halved."),
        say("A burner keeps its third, whoever annexes the land. Unexploited land gives a raider nothing."),
        say("To annex, hold the land with no enemy; a city needs a victory. It must be exploited anew."),
    ]
    return Chapter(LABELS["marches"], rules)


def _battles(world: HaradWorld) -> Chapter:
    settings = world.settings
    rules = [
        say("The side that was there first defends. Allies present join in."),
        say("A city's garrison always defends, usually with a power of {power}.", power=settings.garrison),
        say("A side that alone has a scout there springs a surprise attack, or an ambush."),
        say("During the set-up a side may decline and leave, even when it is caught.")
        if settings.caught_may_decline
        else say("During the set-up a side may decline and leave, unless it is surprised or ambushed."),
        say("The winner gains {iron} for each enemy unit lost, and 1 prisoner for each {count}.")(
            iron=world.amount("iron", settings.iron_per_loss), count=settings.losses_per_prisoner
        ),
        say("A beaten attacker goes back. A defender flees to its own land next door, or else to an ally's."),
        say("With nowhere to go, the beaten are taken prisoner."),
        say("A battle closes with no loss when its sides are no longer enemies, or one has nothing left."),
        say("When nobody plays a battle, each side adds a d6 to its power, and {bonus} for the opening.")(
            bonus=settings.opening_bonus
        ),
        say(
            "A tie goes to the defender. The loser then loses {loser} of its units, and the winner {winner}."
        )(loser=percent(settings.loser_loses / 100), winner=percent(settings.winner_loses / 100)),
    ]
    return Chapter(say("Battles"), rules)


def _trade(world: HaradWorld) -> Chapter:
    settings, at_once, later = world.settings, say("At once"), say("Next turn")
    rows = [
        (LABELS["direct"], say("A road between your cities, through your two lands alone."), at_once),
        (
            route_name("sea"),
            say("A shore on both sides, and a trade ship that has not traded this turn."),
            at_once,
        ),
        (LABELS["caravan"], say("The ORGA's price. It can be escorted, and robbed."), later),
        (
            LABELS["allied_caravan"],
            say("The same, through allies at peace with both, for a toll."),
            later,
        ),
    ]
    rules = [
        say("Nothing is paid until an offer is accepted. Offers lapse when planning closes."),
        say("A caravan usually costs {step} a step, and a toll {toll}. The offerer pays.")(
            step=world.amount("crown", settings.caravan_step_price),
            toll=world.amount("crown", settings.toll_price),
        ),
        say("Each nation sets its own toll, and can waive it for all or for one. Open offers follow."),
        say("A troop can waylay, in secret, the caravans that cross its territory this turn."),
        say("If it is stronger than the escort, it takes the goods. The ORGA has the last word."),
        say("The loser of a robbery loses {loser} of its units, and the winner at most {winner}.")(
            loser=percent(settings.loser_loses / 100), winner=percent(settings.winner_loses / 100)
        ),
        say("War ends the offers open between the two. Enemies can still make new ones."),
        say("One side is enough to declare war. Peace and alliance need both."),
        say("A ransom is an offer that gives prisoners."),
    ]
    return Chapter(say("Trade and diplomacy"), rules, (LABELS["route"], say("Needs"), say("Arrives")), rows)


def _sea(world: HaradWorld) -> Chapter:
    settings = world.settings
    rules = [
        say("Only a seafaring nation builds ships, on water that borders its land."),
        say("A fishing boat brings {food} a turn. It never moves, nor does a trade ship.")(
            food=world.amount("food", settings.food_per_boat)
        ),
        say("A galley carries {room} units. It sails, loads, unloads or attacks {points} times a turn.")(
            room=settings.galley_room, points=constants.GALLEY_POINTS
        ),
        say("Units that embark or land do not march in that turn. Once landed, they can annex or pillage."),
        say("On a river, troops on one bank or several can attack a galley."),
        say("An attacked galley does not leave, and lands and hands over nobody."),
        say("Passing a city needs its owner's consent."),
    ]
    return Chapter(say("At sea"), rules)


def _spies(world: HaradWorld) -> Chapter:
    settings = world.settings
    rules = [
        say("A network reaches its territory and the adjacent ones. Actions each turn: {count}.")(
            count=settings.spy_actions
        ),
        say("The ORGA prices each action, usually at {price}. It is paid even when it finds nothing.")(
            price=world.amount("crown", settings.spy_price)
        ),
        say("A counter-order cancels a nation's marches from a territory. A theft takes 1 luxury."),
        say("Sabotage and poison weaken production or troops for some turns. Poison also reaches prisoners."),
        say("Against the troops of a city, they also weaken its garrison."),
        say("Pillage and scorched earth destroy every network in the territory."),
    ]
    return Chapter(LABELS["spying"], rules)


def _secrets(world: HaradWorld) -> Chapter:
    rules = [
        say("Owners, relations, tolls and battles are public."),
        say("Combat units and ships are public too.")
        if world.settings.fog == "open"
        else say("Combat units and ships are seen only in and next to your side's land and forces."),
        *([say("Your scouts see the territory where they stand.")] if world.settings.fog == "strict" else []),
        say("Scouts, spies, treasuries, tax and marches are known to their owner and the ORGA alone."),
        say("Offers, caravans and prisoners are known to both parties."),
    ]
    return Chapter(say("Who knows what"), rules)
