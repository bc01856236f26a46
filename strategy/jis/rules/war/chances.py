"""The odds of a battle on the map, from the world that the reader knows."""

from dataclasses import dataclass
from functools import cache

from battles.dice.odds import Odds, Setup, battle_odds
from battles.dice.rounds import dice_for

from ..reports import latest_report, unseen_forces
from ..state import Battle, Camp, Report
from ..world import JisWorld
from .clash import Clash, Rank, split, strength
from .modifiers import counted

# Pages work the odds out at each change, so they stop where that would be felt.
LARGEST_SIDE_SHOWN = 150


@dataclass(frozen=True)
class Chances:
    odds: Odds
    attack_modifiers: list[str]
    defence_modifiers: list[str]
    report: Report | None = None  # what they rest on, when the defenders are out of sight


def chances_of(clash: Clash, report: Report | None = None) -> Chances | None:
    """Each group of defenders is fought in turn, and the modifiers are judged at each round."""
    if not clash.battle.attacker:
        return None
    attack = clash.attack_ranks()
    groups = [
        split(clash.defence_ranks(), clash.battle.owed)[1],
        *map(clash.defence_ranks, clash.next_in_line),
    ]
    attackers, defenders = strength(attack), sum(map(strength, groups))
    if not attackers or not defenders or max(attackers, defenders) > LARGEST_SIDE_SHOWN:
        return None

    @cache
    def attacking(left: int) -> tuple[Rank, ...]:
        return _kinds(split(attack, attackers - left)[1])

    @cache
    def defending(left: int) -> tuple[tuple[Rank, ...], int]:
        losses = defenders - left
        for group in groups:
            if ranks := split(group, losses)[1]:
                break
            losses -= strength(group)
        return _kinds(ranks), strength(ranks)

    names = cache(clash.modifiers)

    def setup_at(left: int, right: int) -> Setup:
        ranks, engaged = defending(right)
        attack_names, defence_names = names(attacking(left), ranks)
        best_bonus = clash.world.settings.bonus_die == "best"
        return Setup(*dice_for(left, engaged), counted(attack_names), counted(defence_names), best_bonus)

    odds = battle_odds(attackers, defenders, setup_at)
    return Chances(odds, *names(attacking(attackers), defending(defenders)[0]), report)


def chances_of_attack(world: JisWorld, at: str, contingents: dict[str, int]) -> Chances | None:
    """If these patrols entered the square, the leader's first. A report stands in for what cannot be seen."""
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
    clash = Clash(world, at, Battle(attacker=leader, partners=partners))
    return chances_of(clash, report if unseen else None)


def _kinds(ranks: list[Rank]) -> tuple[Rank, ...]:
    """Without their sizes, which no modifier depends on."""
    return tuple(rank._replace(size=1) for rank in ranks)
