"""The chapters of Harad's "rules in force" page."""

from collections.abc import Iterator

from akeras.engine.handbook import Chapter
from akeras.engine.odds import ChanceSentence
from akeras.engine.text import Text, listed, percent, say, say_count

from .constants import PHASES
from .labels import LABELS, route_name
from .modifiers import name_units
from .world import HaradWorld

ENDS_ELSEWHERE = ChanceSentence(
    say("{terrain}: a troop that enters has a chance of {chance} to end somewhere else."),
    say("{terrain}: a troop that enters may end somewhere else ({chance})."),
    say("{terrain}: a troop that enters may end somewhere else."),
)


def handbook(world: HaradWorld) -> Iterator[Chapter]:
    needs = {_sea: world.catalogue.ships, _spies: world.catalogue.spies}
    for chapter in (_turn, _economy, _units, _marches, _battles, _trade, _sea, _spies, _secrets):
        if needs.get(chapter, True):
            yield chapter(world)


def _turn(world: HaradWorld) -> Chapter:
    rules = [
        say("Nations give their orders during planning, all at the same time. The clock is advice."),
        say("The general commands troops, ships and spies; the merchant, trade and the economy.")
        if world.catalogue.ships and world.catalogue.spies
        else say("The general commands the units; the merchant, trade and the economy."),
        say("The chief does both and, alone, sets the tax, declares war and signs treaties."),
        say("A turn ends with the annexations, the harvest and the upkeep. Caravans and tax then arrive."),
    ]
    rows = [(LABELS[phase], world.settings.minutes_of(phase)) for phase in PHASES]
    return Chapter(say("The turn"), rules, (say("Step"), LABELS["minutes"]), rows)


def _economy(world: HaradWorld) -> Chapter:
    catalogue, numbers = world.catalogue, world.catalogue.numbers
    tax = (
        say("Each territory that you own pays the tax, from {lowest} to {highest} a turn.")
        if world.settings.taxed == "owned"
        else say("Each exploited territory pays the tax, from {lowest} to {highest} a turn.")
    )
    conversions = [
        say("{good} converts to {goods}.", good=good.amount(1), goods=world.amounts(good.converts_to))
        for good in catalogue.goods.values()
        if good.converts_to
    ]
    eaters = [catalogue.units[key] for key in catalogue.by_rank if catalogue.units[key].upkeep]
    rules = [
        tax(
            lowest=numbers.lowest_tax.value, highest=world.amount(catalogue.money, numbers.highest_tax.value)
        ),
        *conversions,
        say("When a good is short, the units that use it are lost in this order: {units}.")(
            units=listed(unit.title for unit in eaters)
        ),
        say("Only the units in excess are lost: those that what is left can still keep are spared."),
        say("Prisoners eat what is left, {ration} for {count}. The unfed die.")(
            ration=world.amount(catalogue.rations, 1), count=numbers.prisoners_per_ration.value
        ),
    ]
    if not all(catalogue.goods[key].modifiers for key in catalogue.luxuries):
        rules.append(
            say("A luxury has worth once it has come from another nation. The ORGA turns it into a modifier.")
        )
    effects = {
        "exploit": say("Farmland or a city yields, from this turn's harvest."),
        "breed": say("Exploited farmland also gives {goods} a turn. Once each.")(
            goods=world.amount(numbers.stud_good.value, numbers.stud_yield.value)
        ),
        "harness": say(
            "Exploited farmland, or a city, gives {count} more of a good that it yields. Once each."
        )(count=numbers.draught_yield.value),
    }
    rows = [
        (catalogue.orders[key].title, world.amounts(catalogue.cost_of(key)), effect)
        for key, effect in effects.items()
    ]
    return Chapter(say("Economy"), rules, (say("Action"), LABELS["cost"], LABELS["effect"]), rows)


def _units(world: HaradWorld) -> Chapter:
    catalogue = world.catalogue
    can_upgrade = any(unit.upgrades_to for unit in catalogue.units.values())
    rules = [
        say_count(
            "You raise 1 combat unit a turn for each territory, on your own land.",
            "You raise 1 combat unit a turn for {n} territories, to the nearest, on your own land.",
            catalogue.numbers.territories_per_recruit.value,
        ),
        *([say("An upgrade costs the difference, outside that limit.")] if can_upgrade else []),
        say("A unit's bonus counts the units of its own kind on the whole side, allies included."),
    ]
    if elusive := [unit.nouns for unit in catalogue.units.values() if unit.never_caught]:
        rules.append(
            say("A side made only of {units} is never surprised or ambushed.", units=listed(elusive))
        )
    if catalogue.technologies:
        rules.append(say("A listed technology is researched once, at its price, after those it requires."))
    return Chapter(say("Armies"), rules)


def _terrains(world: HaradWorld) -> Iterator[Text]:
    catalogue = world.catalogue
    for terrain in catalogue.terrains.values():
        closed, slowed = (
            listed(name_units(catalogue, tag) for tag in tags) for tags in (terrain.closed_to, terrain.slows)
        )
        if terrain.is_impassable:
            yield say("{terrain}: nobody can enter.", terrain=terrain.title)
            continue
        if terrain.closed_to:
            yield say("{terrain} stops {units}.", terrain=terrain.title, units=closed)
        if terrain.slows:
            yield say("{terrain} slows {units}: a march from or into it is forced, at a pace of {pace}.")(
                terrain=terrain.title, units=slowed, pace=catalogue.numbers.slowed_pace.value
            )
        if terrain.lost_on:
            yield ENDS_ELSEWHERE(world.odds_shown, catalogue.chance_lost(terrain.key), terrain=terrain.title)


def _pinned(world: HaradWorld) -> Iterator[Text]:
    if world.settings.marches != "together":
        yield say("Troops on which an enemy has landed or arrived stay to fight or decline.")
    elif world.catalogue.warships:
        yield say(
            "Troops on which an enemy has landed stay to fight or decline. Their marches are cancelled."
        )


def _marches(world: HaradWorld) -> Chapter:
    settings, numbers = world.settings, world.catalogue.numbers
    pillaged, burnt = (
        f"{shares.value}/{numbers.harvest_shares.value}"
        for shares in (numbers.pillage_shares, numbers.scorch_shares)
    )
    rules = [
        say("An approved march stays secret, and can be cancelled. All happen together when planning closes.")
        if settings.marches == "together"
        else say("A march happens as soon as it is approved."),
        say("The slowest unit sets the pace. A forced march costs the troop its bonuses for the turn."),
        say("A troop that made no step made no forced march."),
        say("No troop marches onto water, or into a territory that the ORGA has closed."),
        *_terrains(world),
        say("At a river with no bridge a troop stops. It may cross as its first step of the next turn."),
        say("A troop stops when it meets enemy combat units or enters an enemy's city."),
        *_pinned(world),
        say(
            "Pillage takes {share} of a farmland's harvest, unless a battle is fought there.", share=pillaged
        ),
        say("Scorched earth takes {share}, and the owner gets nothing. The next harvest is divided by {n}.")(
            share=burnt, n=numbers.burnt_divisor.value
        ),
        say("A burner keeps its share, whoever annexes the land. Unexploited land gives a raider nothing."),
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
            iron=world.amount(world.catalogue.numbers.spoils_good.value, settings.iron_per_loss),
            count=settings.losses_per_prisoner,
        ),
        say("A beaten attacker goes back. A defender flees to its own land next door, or else to an ally's."),
        say("With nowhere to go, the beaten are taken prisoner."),
        say("A battle closes with no loss when its sides are no longer enemies, or one has nothing left."),
        say(
            "When nobody plays a battle, each side adds a d{faces} to its power, and {bonus} for the opening."
        )(bonus=settings.opening_bonus, faces=world.catalogue.numbers.battle_die.value),
        say(
            "A tie goes to the defender. The loser then loses {loser} of its units, and the winner {winner}."
        )(loser=percent(settings.loser_loses / 100), winner=percent(settings.winner_loses / 100)),
    ]
    return Chapter(say("Battles"), rules)


def _trade(world: HaradWorld) -> Chapter:
    settings, at_once, later = world.settings, say("At once"), say("Next turn")
    by_sea = say("A shore on both sides, and a trade ship that has not traded this turn.")
    rows = [
        (LABELS["direct"], say("A road between your cities, through your two lands alone."), at_once),
        *([(route_name("sea"), by_sea, at_once)] if world.catalogue.traders else []),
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
            step=world.amount(world.catalogue.money, settings.caravan_step_price),
            toll=world.amount(world.catalogue.money, settings.toll_price),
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
    rules = [
        say("Only a seafaring nation builds ships, on water that borders its land."),
        say("Only warships move. Each sails, loads, unloads or attacks {points} times a turn.")(
            points=world.catalogue.numbers.ship_actions.value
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
            price=world.amount(world.catalogue.money, settings.spy_price)
        ),
        say("A counter-order cancels a nation's marches from a territory."),
        say_count(
            "A theft takes {n} piece of a luxury or an item.",
            "A theft takes {n} pieces of a luxury or an item.",
            world.catalogue.numbers.theft_size.value,
        ),
        say("Sabotage and poison weaken production or troops for some turns. Poison also reaches prisoners."),
        say("Against the troops of a city, they also weaken its garrison."),
        say("Pillage and scorched earth destroy every network in the territory."),
    ]
    return Chapter(LABELS["spying"], rules)


def _secrets(world: HaradWorld) -> Chapter:
    catalogue = world.catalogue
    seen = say("Combat units and ships") if catalogue.ships else say("Combat units")
    rules = [
        say("Owners, relations, tolls and battles are public."),
        say("{units} are public too.", units=seen)
        if world.settings.fog == "open"
        else say("{units} are seen only in and next to your side's land and forces.", units=seen),
        *([say("Your scouts see the territory where they stand.")] if world.settings.fog == "strict" else []),
        say("Scouts, spies, treasuries, tax and marches are known to their owner and the ORGA alone.")
        if catalogue.spies
        else say("Scouts, treasuries, tax and marches are known to their owner and the ORGA alone."),
        say("Offers, caravans and prisoners are known to both parties."),
    ]
    return Chapter(say("Who knows what"), rules)
