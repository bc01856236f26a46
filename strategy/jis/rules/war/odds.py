"""The odds of a battle on the map, from what the viewer knows."""

from dataclasses import dataclass
from functools import cache

from battles.dice.odds import Odds, Setup, battle_odds

from ..modifiers import Applied
from ..reports import latest_report, unseen_forces
from ..state import Battle, Camp, Report
from ..world_state import JisState
from .battle_context import BattleContext, Stack, split_losses, strength
from .modifiers import count_modifiers

# Pages work the odds out at each change, so they stop where that would be felt.
MAX_SIDE_SHOWN = 150


@dataclass(frozen=True)
class Estimate:
    odds: Odds
    attack_modifiers: list[Applied]
    defence_modifiers: list[Applied]
    report: Report | None = None  # what they rest on, when the defenders are out of sight


def estimate_battle(battle_context: BattleContext, report: Report | None = None) -> Estimate | None:
    """The battle's odds, with each group of defenders fought in turn. None if it cannot be estimated."""
    if not battle_context.battle.attacker:
        return None
    attack = battle_context.attack_stacks()
    groups = [
        split_losses(battle_context.defence_stacks(), battle_context.battle.owed)[1],
        *map(battle_context.defence_stacks, battle_context.waiting_defenders),
    ]
    attackers, defenders = strength(attack), sum(map(strength, groups))
    if not attackers or not defenders or max(attackers, defenders) > MAX_SIDE_SHOWN:
        return None

    @cache
    def attacking(left: int) -> tuple[Stack, ...]:
        return _without_sizes(split_losses(attack, attackers - left)[1])

    @cache
    def defending(left: int) -> tuple[tuple[Stack, ...], int]:
        losses = defenders - left
        for group in groups:
            if stacks := split_losses(group, losses)[1]:
                break
            losses -= strength(group)
        return _without_sizes(stacks), strength(stacks)

    applying = cache(battle_context.modifiers)

    def setup_at(left: int, right: int) -> Setup:
        stacks, engaged = defending(right)
        on_attack, on_defence = applying(attacking(left), stacks)
        best_bonus = battle_context.world.settings.bonus_die == "best"
        return Setup(
            *battle_context.dice_for(left, engaged),
            count_modifiers(on_attack),
            count_modifiers(on_defence),
            best_bonus,
        )

    odds = battle_odds(attackers, defenders, setup_at)
    return Estimate(odds, *applying(attacking(attackers), defending(defenders)[0]), report)


def estimate_attack(world: JisState, at: str, contingents: dict[str, int]) -> Estimate | None:
    """The odds if these patrols, the leader's first, entered the square. Reports replace unseen forces."""
    world = world.clone()
    leader, *partners = contingents
    report = latest_report(world, leader, at)
    unseen = {
        key: force
        for key, force in unseen_forces(world, leader, report).items()
        if key in world.factions and key not in partners
    }
    for key, force in unseen.items():
        faction = world.factions[key]
        faction.add_patrols(at, force.patrols)
        if force.fortifications and faction.npc:
            faction.camp = Camp(at=at, level=force.fortifications)
    for key, patrols in contingents.items():
        world.factions[key].add_patrols(at, patrols)
    battle_context = BattleContext(world, at, Battle(attacker=leader, partners=partners))
    return estimate_battle(battle_context, report if unseen else None)


def _without_sizes(stacks: list[Stack]) -> tuple[Stack, ...]:
    """The stacks with a size of 1, as a cache key: no modifier depends on size."""
    return tuple(stack._replace(size=1) for stack in stacks)
