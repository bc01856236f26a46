"""Resolves a battle: its opening, its rounds, and each way in which it ends."""

from collections.abc import Sequence

from akeras.engine.dice import Die
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.schema import add
from akeras.engine.story.missions import note_goal
from akeras.engine.text import Text, listed, say
from battles.dice.rounds import SIDES, ScoredDie, compare

from ..labels import amount
from ..modifiers import Applied
from ..reports import report_hidden_forces, update_reports_on
from ..state import Battle, LastRound, Outcome, Roll
from ..world_state import JisState
from .battle_context import BattleContext, Stack, split_losses
from .modifiers import count_modifiers, sizes_to_store

OUTCOMES: dict[str, Text] = {
    "victory": say("{attacker} is victorious at {place}."),
    "defeat": say("{attacker} is wiped out at {place}."),
    "retreat": say("{attacker} has retreated from {place}."),
    "truce": say("A truce holds at {place}."),
    "closed": say("The ORGA ends the battle of {place}."),
}


def open_battle(world: JisState, at: str, battle: Battle, context: OrderContext) -> None:
    world.aftermath = {}
    world.battles[at] = battle
    context.surprise = True
    _engage_next_defenders(BattleContext.on(world, at), context)


def fight_round(battle_context: BattleContext, context: OrderContext) -> None:
    battle = battle_context.battle
    attack, defence = battle_context.attack_stacks(), battle_context.defence_stacks()
    # A correction may have emptied a side; the battle then ends without dice.
    if attack and defence:
        _roll(battle_context, attack, defence, context)
    if battle.owed and _must_ask(battle_context):
        battle.stage = "choosing"
    else:
        take_losses(battle_context, split_losses(defence, battle.owed)[0], context)


def take_losses(battle_context: BattleContext, fallen: Sequence[Stack], context: OrderContext) -> None:
    """Removes the defender's losses of a round, then continues or ends the battle."""
    _remove(battle_context, fallen, context)
    battle_context.battle.owed, battle_context.battle.stage = 0, "fighting"
    if battle_context.battle.retreat_to:
        complete_retreat(battle_context, context)
    else:
        continue_battle(battle_context, context)


def continue_battle(battle_context: BattleContext, context: OrderContext) -> None:
    battle = battle_context.battle
    if not battle_context.contingents:
        close_battle(battle_context, "defeat", context)
    elif battle_context.defenders:
        battle.defender = battle_context.defenders[0]
    elif battle_context.waiting_defenders:
        _engage_next_defenders(battle_context, context)
    else:
        _win_battle(battle_context, context)


def follow_outside_losses(battle_context: BattleContext, context: OrderContext) -> None:
    """Moves a battle on when something other than its dice has taken pieces from the square."""
    battle, defenders = battle_context.battle, battle_context.defenders
    if battle.stage == "choosing":
        if battle.defender not in defenders or not _must_ask(battle_context):
            take_losses(
                battle_context, split_losses(battle_context.defence_stacks(), battle.owed)[0], context
            )
    elif battle.stage == "retreat" and not (defenders and battle_context.contingents):
        complete_retreat(battle_context, context)
    elif battle.stage != "pillage" and (battle.defender not in defenders or not battle_context.contingents):
        continue_battle(battle_context, context)


def apply_truce(battle_context: BattleContext, context: OrderContext) -> None:
    battle = battle_context.battle
    if set(battle_context.combatants) <= set(battle.truce):
        battle.spared, battle.truce = sorted({*battle.spared, *battle_context.defenders}), []
        continue_battle(battle_context, context)


def separate_allies(battle_context: BattleContext, context: OrderContext) -> None:
    """Takes out of the battle the defenders allied to the leader, and the partners allied to a defender."""
    world, battle = battle_context.world, battle_context.battle
    friends = world.side_of(battle.attacker) & set(battle.opponents)
    partners = {
        key for key in battle_context.contingents if world.side_of(key) & set(battle_context.defenders)
    }
    if not (leaving := (friends | partners) - set(battle.spared)):
        return
    battle.spared = sorted({*battle.spared, *leaving})
    battle.truce = [key for key in battle.truce if key not in leaving]
    line = say(
        "Allies do not fight each other. Out of the battle: {who}.", who=world.who_all(sorted(leaving))
    )
    context.tell(line, battle_context.witnesses)
    if world.camp_owner(battle_context.at) in friends:
        battle.razed = 0
    if battle.stage == "pillage":
        if not battle.razed and not battle_context.patrols_destroyed:
            close_battle(battle_context, "victory", context)
    elif not battle_context.defenders or not battle_context.contingents:
        battle.owed, battle.stage, battle.retreat_to = 0, "fighting", None
        if battle_context.contingents:
            continue_battle(battle_context, context)
        else:
            close_battle(battle_context, "truce", context)
    elif battle.defender in leaving:
        battle.defender = battle_context.defenders[0]
        if battle.stage == "choosing":
            take_losses(battle_context, [], context)


def complete_retreat(battle_context: BattleContext, context: OrderContext) -> None:
    survivors = battle_context.attack_stacks()
    for stack in survivors:
        battle_context.world.factions[stack.faction].march(
            battle_context.at, battle_context.battle.retreat_to or battle_context.at, stack.size
        )
    close_battle(battle_context, "retreat" if survivors else "defeat", context)


def close_battle(battle_context: BattleContext, outcome: Outcome, context: OrderContext) -> None:
    world, battle = battle_context.world, battle_context.battle
    if battle.stage != "pillage" or outcome != "victory":
        _tell_outcome(battle_context, outcome, context)
    battle.outcome = outcome
    # Even those who fled or fell saw how it ended.
    update_reports_on(world, world.factions if battle.public else battle.parties, battle_context.at)
    report_hidden_forces(world, battle.parties, battle_context.at)
    world.aftermath = {battle_context.at: world.battles.pop(battle_context.at)}


def outcome_text(battle_context: BattleContext, outcome: Outcome) -> Text:
    world = battle_context.world
    return OUTCOMES[outcome](
        attacker=world.who(battle_context.battle.attacker), place=world.place_name(battle_context.at)
    )


def _tell_outcome(battle_context: BattleContext, outcome: Outcome, context: OrderContext) -> None:
    attackers, defenders = battle_context.battle.attackers, battle_context.battle.opponents
    kind, first, second = {
        "victory": (NewsKind.VICTORY, attackers, defenders),
        "defeat": (NewsKind.VICTORY, defenders, attackers),
        "retreat": (NewsKind.RETREAT, attackers, defenders),
    }.get(outcome, (NewsKind.TRUCE, attackers, defenders))
    news = News.between(kind, battle_context.at, first, second)
    context.tell(outcome_text(battle_context, outcome), battle_context.witnesses, news=news)


def _engage_next_defenders(battle_context: BattleContext, context: OrderContext) -> None:
    battle = battle_context.battle
    group = battle_context.waiting_defenders[0]
    battle.defender, battle.opponents = group[0], sorted({*battle.opponents, *group})
    battle.blooded, battle.truce = False, []
    tell_sides(battle_context, group, context)


def tell_sides(battle_context: BattleContext, group: Sequence[str], context: OrderContext) -> None:
    world, battle = battle_context.world, battle_context.battle
    sides = {"attacker": world.who_all(battle.attackers), "defender": world.who_all(group)}
    context.tell(
        say(
            "Battle at {place}: {attacker} against {defender}.",
            place=world.place_name(battle_context.at),
            **sides,
        ),
        battle_context.witnesses,
        news=News.between(NewsKind.BATTLE, battle_context.at, battle.attackers, group),
    )


def _win_battle(battle_context: BattleContext, context: OrderContext) -> None:
    battle = battle_context.battle
    spared = set(battle.spared) & set(battle.opponents)
    for key in battle_context.contingents:
        note_goal(battle_context.world, key, "reach", battle_context.at)
        if not spared:
            note_goal(battle_context.world, key, "clear", battle_context.at)
    if battle.razed or battle_context.patrols_destroyed:
        battle.stage = "pillage"
        _tell_outcome(battle_context, "victory", context)
    else:
        close_battle(battle_context, "truce" if spared else "victory", context)


def _roll(
    battle_context: BattleContext, attack: list[Stack], defence: list[Stack], context: OrderContext
) -> None:
    world, battle = battle_context.world, battle_context.battle
    on_attack, on_defence = battle_context.modifiers(attack, defence)
    if any(battle_context.modifiers([Stack(key, 1)], defence)[0] != on_attack for key in battle.attackers):
        battle.uneven = True
    attack_faces, defence_faces = (
        [die.face for die in dice] for dice in context.dice.roll_groups(*battle_context.dice())
    )
    best_bonus = world.settings.bonus_die == "best"
    outcome = compare(
        attack_faces, defence_faces, count_modifiers(on_attack), count_modifiers(on_defence), best_bonus
    )
    battle.rounds, battle.blooded, battle.truce = battle.rounds + 1, True, []
    battle.owed = outcome.defender_losses
    battle.last = LastRound(
        attack=_roll_record(world, outcome.attack, on_attack, outcome.attacker_losses),
        defence=_roll_record(world, outcome.defence, on_defence, outcome.defender_losses),
        engaged={
            key: battle.lost.get(key, 0) + world.factions[key].patrols_at(battle_context.at)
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
        battle_context.witnesses,
        [Die(SIDES, face) for face in [*attack_faces, *defence_faces]],
    )
    _remove(battle_context, split_losses(attack, outcome.attacker_losses)[0], context)


def _roll_record(world: JisState, dice: Sequence[ScoredDie], applied: list[Applied], losses: int) -> Roll:
    faces, scores = [die.face for die in dice], [die.score for die in dice]
    names, sizes = [each.name for each in applied], sizes_to_store(world.catalogue, applied)
    return Roll(faces=faces, scores=scores, modifiers=names, sizes=sizes, losses=losses)


def _must_ask(battle_context: BattleContext) -> bool:
    """Whether the defender wants to choose its losses, and the choice makes a difference."""
    if not battle_context.defenders:
        return False
    defender = battle_context.world.factions[battle_context.defenders[0]]
    has_both = bool(defender.patrols_at(battle_context.at) and defender.walls_at(battle_context.at))
    return (
        defender.stance == "ask"
        and has_both
        and battle_context.battle.owed < defender.strength_at(battle_context.at)
    )


def _remove(battle_context: BattleContext, fallen: Sequence[Stack], context: OrderContext) -> None:
    world, battle = battle_context.world, battle_context.battle
    for stack in fallen:
        faction, who = world.factions[stack.faction], world.who(stack.faction)
        if stack.walls and faction.camp:
            faction.camp.level -= stack.size
            battle.razed += stack.size
        else:
            faction.add_patrols(battle_context.at, -stack.size)
            add(battle.lost, stack.faction, stack.size)
        piece = "fortification" if stack.walls else "patrol"
        pieces = amount(piece, stack.size)
        loss = News(NewsKind.LOSS, battle_context.at, (stack.faction,), piece=piece, count=stack.size)
        context.tell(
            say("{who} loses {pieces}.", who=who, pieces=pieces), battle_context.witnesses, news=loss
        )
        if stack.walls and not faction.walls_at(battle_context.at):
            fall = News.between(NewsKind.FALL, battle_context.at, battle.attackers, [stack.faction])
            context.tell(
                say("The camp of {who} lies in ruins.", who=who), battle_context.witnesses, news=fall
            )
