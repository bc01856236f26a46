"""The course of a battle: its opening, its rounds, and every way in which it ends."""

from collections.abc import Sequence

from akeras.engine.dice import Die
from akeras.engine.order_context import OrderContext
from akeras.engine.schema import add
from akeras.engine.story.missions import note_goal
from akeras.engine.text import Text, listed, say
from battles.dice.rounds import SIDES, Scored, compare

from ..labels import amount
from ..reports import see_square
from ..state import Battle, LastRound, Outcome, Throw
from ..world import JisWorld
from .clash import Clash, Rank, split
from .modifiers import counted

OUTCOMES: dict[str, Text] = {
    "victory": say("{attacker} is victorious at {place}."),
    "defeat": say("{attacker} is wiped out at {place}."),
    "retreat": say("{attacker} has retreated from {place}."),
    "truce": say("A truce holds at {place}."),
    "closed": say("The ORGA ends the battle of {place}."),
}


def open_battle(world: JisWorld, at: str, battle: Battle, context: OrderContext) -> None:
    world.aftermath = {}
    world.battles[at] = battle
    context.surprise = True
    _meet_next(Clash.on(world, at), context)


def fight_round(clash: Clash, context: OrderContext) -> None:
    battle = clash.battle
    attack, defence = clash.attack_ranks(), clash.defence_ranks()
    # A correction may have emptied a side; the battle then ends without dice.
    if attack and defence:
        _roll(clash, attack, defence, context)
    if battle.owed and _must_ask(clash):
        battle.stage = "choosing"
    else:
        take_losses(clash, split(defence, battle.owed)[0], context)


def take_losses(clash: Clash, fallen: Sequence[Rank], context: OrderContext) -> None:
    """The defender's losses of a round, after which the battle goes on or ends."""
    _remove(clash, fallen, context)
    clash.battle.owed, clash.battle.stage = 0, "fighting"
    if clash.battle.retreat_to:
        leave(clash, context)
    else:
        carry_on(clash, context)


def carry_on(clash: Clash, context: OrderContext) -> None:
    battle = clash.battle
    if not clash.contingents:
        close(clash, "defeat", context)
    elif clash.defenders:
        battle.defender = clash.defenders[0]
    elif clash.next_in_line:
        _meet_next(clash, context)
    else:
        _hold_the_field(clash, context)


def settle_truce(clash: Clash, context: OrderContext) -> None:
    battle = clash.battle
    if set(clash.combatants) <= set(battle.truce):
        battle.spared, battle.truce = sorted({*battle.spared, *clash.defenders}), []
        carry_on(clash, context)


def part_allies(clash: Clash, context: OrderContext) -> None:
    """A defender allied to the leader leaves the fight, and so does a partner allied to a defender."""
    world, battle = clash.world, clash.battle
    friends = world.side_of(battle.attacker) & set(battle.opponents)
    partners = {key for key in clash.contingents if world.side_of(key) & set(clash.defenders)}
    if not (leaving := (friends | partners) - set(battle.spared)):
        return
    battle.spared = sorted({*battle.spared, *leaving})
    battle.truce = [key for key in battle.truce if key not in leaving]
    line = say(
        "Allies do not fight each other. Out of the battle: {who}.", who=world.who_all(sorted(leaving))
    )
    context.tell(line, clash.witnesses)
    if world.camp_owner(clash.at) in friends:
        battle.razed = 0
    if battle.stage == "pillage":
        if not battle.razed and not clash.patrols_destroyed:
            close(clash, "victory", context)
    elif not clash.defenders or not clash.contingents:
        battle.owed, battle.stage, battle.retreat_to = 0, "fighting", None
        if clash.contingents:
            carry_on(clash, context)
        else:
            close(clash, "truce", context)
    elif battle.defender in leaving:
        battle.defender = clash.defenders[0]
        if battle.stage == "choosing":
            take_losses(clash, [], context)


def leave(clash: Clash, context: OrderContext) -> None:
    survivors = clash.attack_ranks()
    for rank in survivors:
        clash.world.factions[rank.faction].march(clash.at, clash.battle.retreat_to or clash.at, rank.size)
    close(clash, "retreat" if survivors else "defeat", context)


def close(clash: Clash, outcome: Outcome, context: OrderContext) -> None:
    world, battle = clash.world, clash.battle
    if battle.stage != "pillage" or outcome != "victory":
        context.tell(verdict(clash, outcome), clash.witnesses)
    battle.outcome = outcome
    # Even those who fled or fell saw how it ended.
    see_square(world, world.factions if battle.public else battle.parties, clash.at)
    world.aftermath = {clash.at: world.battles.pop(clash.at)}


def verdict(clash: Clash, outcome: Outcome) -> Text:
    world = clash.world
    return OUTCOMES[outcome](attacker=world.who(clash.battle.attacker), place=world.place_name(clash.at))


def _meet_next(clash: Clash, context: OrderContext) -> None:
    world, battle = clash.world, clash.battle
    group = clash.next_in_line[0]
    battle.defender, battle.opponents = group[0], sorted({*battle.opponents, *group})
    battle.blooded, battle.truce = False, []
    sides = {"attacker": world.who_all(battle.attackers), "defender": world.who_all(group)}
    context.tell(
        say("Battle at {place}: {attacker} against {defender}.", place=world.place_name(clash.at), **sides),
        clash.witnesses,
    )


def _hold_the_field(clash: Clash, context: OrderContext) -> None:
    battle = clash.battle
    spared = set(battle.spared) & set(battle.opponents)
    for key in clash.contingents:
        note_goal(clash.world, key, "reach", clash.at)
        if not spared:
            note_goal(clash.world, key, "clear", clash.at)
    if battle.razed or clash.patrols_destroyed:
        battle.stage = "pillage"
        context.tell(verdict(clash, "victory"), clash.witnesses)
    else:
        close(clash, "truce" if spared else "victory", context)


def _roll(clash: Clash, attack: list[Rank], defence: list[Rank], context: OrderContext) -> None:
    world, battle = clash.world, clash.battle
    attack_names, defence_names = clash.modifiers(attack, defence)
    if any(clash.modifiers([Rank(key, 1)], defence)[0] != attack_names for key in battle.attackers):
        battle.uneven = True
    attack_faces, defence_faces = (
        [die.face for die in dice] for dice in context.dice.roll_groups(*clash.dice())
    )
    best_bonus = world.settings.bonus_die == "best"
    outcome = compare(attack_faces, defence_faces, counted(attack_names), counted(defence_names), best_bonus)
    battle.rounds, battle.blooded, battle.truce = battle.rounds + 1, True, []
    battle.owed = outcome.defender_losses
    battle.last = LastRound(
        attack=_throw(outcome.attack, attack_names, outcome.attacker_losses),
        defence=_throw(outcome.defence, defence_names, outcome.defender_losses),
        engaged={
            key: battle.lost.get(key, 0) + world.factions[key].patrols_at(clash.at)
            for key in (battle.attackers if battle.partners else ())
        },
    )
    context.tell(
        say(
            "Round {number}: {attack} against {defence}.",
            number=battle.rounds,
            attack=listed(battle.last.attack.scores, "-"),
            defence=listed(battle.last.defence.scores, "-"),
        ),
        clash.witnesses,
        [Die(SIDES, face) for face in [*attack_faces, *defence_faces]],
    )
    _remove(clash, split(attack, outcome.attacker_losses)[0], context)


def _throw(dice: Sequence[Scored], modifiers: list[str], losses: int) -> Throw:
    faces, scores = [die.face for die in dice], [die.score for die in dice]
    return Throw(faces=faces, scores=scores, modifiers=modifiers, losses=losses)


def _must_ask(clash: Clash) -> bool:
    """Only when the defender's choice makes a difference."""
    if not clash.defenders:
        return False
    defender = clash.world.factions[clash.defenders[0]]
    has_both = bool(defender.patrols_at(clash.at) and defender.walls_at(clash.at))
    return defender.stance == "ask" and has_both and clash.battle.owed < defender.strength_at(clash.at)


def _remove(clash: Clash, fallen: Sequence[Rank], context: OrderContext) -> None:
    world, battle = clash.world, clash.battle
    for rank in fallen:
        faction, who = world.factions[rank.faction], world.who(rank.faction)
        if rank.walls and faction.camp:
            faction.camp.level -= rank.size
            battle.razed += rank.size
        else:
            faction.add_patrols(clash.at, -rank.size)
            add(battle.lost, rank.faction, rank.size)
        pieces = amount("fortification" if rank.walls else "patrol", rank.size)
        context.tell(say("{who} loses {pieces}.", who=who, pieces=pieces), clash.witnesses)
        if rank.walls and not faction.walls_at(clash.at):
            context.tell(say("The camp of {who} lies in ruins.", who=who), clash.witnesses)
