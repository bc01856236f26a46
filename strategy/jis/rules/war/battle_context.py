"""A battle with its world and square: who fights whom, and in what order pieces are lost."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from akeras.engine.catalogue.modifiers import Facts
from akeras.engine.dice import DiceGroup
from akeras.engine.text import say
from battles.dice.rounds import SIDES

from ..constants import PATROL
from ..modifiers import Applied, Effect
from ..state import Battle
from ..world_state import JisState
from .modifiers import die_modifiers


class Stack(NamedTuple):
    """One faction's patrols, or its fortifications."""

    faction: str
    size: int
    walls: bool = False


def strength(stacks: Sequence[Stack]) -> int:
    return sum(stack.size for stack in stacks)


def split_losses(stacks: Sequence[Stack], losses: int) -> tuple[list[Stack], list[Stack]]:
    """Splits the stacks into the pieces lost and the pieces left."""
    fallen, left = [], []
    for stack in stacks:
        taken = min(losses, stack.size)
        losses -= taken
        if taken:
            fallen.append(stack._replace(size=taken))
        if taken < stack.size:
            left.append(stack._replace(size=stack.size - taken))
    return fallen, left


@dataclass(frozen=True)
class BattleContext:
    world: JisState
    at: str
    battle: Battle

    @classmethod
    def on(cls, world: JisState, at: str) -> "BattleContext":
        return cls(world, at, world.battles[at])

    @property
    def contingents(self) -> list[str]:
        """The attackers that still have patrols, the front first."""
        known = (key for key in self.battle.attackers if key and key not in self.battle.spared)
        standing = [key for key in known if self.world.factions[key].patrols_at(self.at)]
        return sorted(standing, key=lambda key: key != self.battle.front)

    @property
    def defenders(self) -> list[str]:
        battle = self.battle
        hostile = self.world.hostiles(self.at, battle.attacker, battle.spared)
        there = [key for key in hostile if key in battle.opponents]
        return sorted(there, key=lambda key: key != battle.defender)

    @property
    def combatants(self) -> list[str]:
        """Every faction that a truce needs."""
        defenders = self.defenders or [self.battle.defender]
        return list(dict.fromkeys([self.battle.attacker, *self.contingents, *defenders]))

    @property
    def waiting_defenders(self) -> list[list[str]]:
        """The other hostile occupants, in the groups that will defend together."""
        battle, world = self.battle, self.world
        left = world.hostiles(self.at, battle.attacker, [*battle.partners, *battle.opponents])
        groups = []
        while left:
            groups.append([key for key in left if key in world.side_of(left[0])])
            left = [key for key in left if key not in groups[-1]]
        return groups

    @property
    def patrols_destroyed(self) -> int:
        """The number of destroyed patrols that give loot. A new ally's do not."""
        friends = {*self.battle.attackers, *self.world.side_of(self.battle.attacker)}
        return sum(count for key, count in self.battle.lost.items() if key not in friends)

    @property
    def witnesses(self) -> Collection[str] | None:
        return None if self.battle.public else self.world.witnesses(self.battle.parties, self.at)

    def attack_stacks(self) -> list[Stack]:
        return [Stack(key, self.world.factions[key].patrols_at(self.at)) for key in self.contingents]

    def defence_stacks(self, defenders: Sequence[str] | None = None) -> list[Stack]:
        stacks: list[Stack] = []
        for key in self.defenders if defenders is None else defenders:
            faction = self.world.factions[key]
            own = [Stack(key, faction.patrols_at(self.at)), Stack(key, faction.walls_at(self.at), walls=True)]
            stacks += reversed(own) if faction.stance == "fortifications" else own
        return [stack for stack in stacks if stack.size]

    def dice_for(self, attackers: int, defenders: int) -> tuple[int, int]:
        numbers = self.world.catalogue.numbers
        return min(attackers, numbers.attack_dice.value), min(defenders, numbers.defence_dice.value)

    def dice(self) -> list[DiceGroup]:
        """The next round's dice: the attack's, then the defence's. Empty when a side has nothing left."""
        attack, defence = self.dice_for(strength(self.attack_stacks()), strength(self.defence_stacks()))
        if not attack or not defence:
            return []
        who_all, number = self.world.who_all, self.battle.rounds + 1
        labels = (
            say("Round {number}, attack: {who}", number=number, who=who_all(self.contingents)),
            say("Round {number}, defence: {who}", number=number, who=who_all(self.defenders)),
        )
        return [DiceGroup(labels[0], attack, SIDES), DiceGroup(labels[1], defence, SIDES)]

    def modifiers(
        self, attack: Sequence[Stack], defence: Sequence[Stack]
    ) -> tuple[list[Applied], list[Applied]]:
        """Each side's modifiers when these pieces face each other. Only the front contingent's count."""
        no_walls = not self._bystander_walls() and not any(stack.walls for stack in defence)

        def of(front: str, effect: Effect, side: str, foes: Sequence[Stack]) -> list[Applied]:
            facts: Facts = {
                "side": [side],
                "against": self._traits(foes),
                "walls": ["none" if no_walls else "standing"],
                "position": ["own_camp" if self.world.factions[front].camps_at(self.at) else "away"],
            }
            return die_modifiers(self.world, front, effect, self.at, facts)

        return (
            of(attack[0].faction, "attack_die", "attacker", defence),
            of(defence[0].faction, "defence_die", "defender", attack),
        )

    def _bystander_walls(self) -> bool:
        """Whether the square has walls that are not under attack: a friend's, or spared by a truce."""
        world, battle = self.world, self.battle
        foes = world.hostiles(self.at, battle.attacker, [*battle.partners, *battle.spared])
        return any(faction.walls_at(self.at) for key, faction in world.factions.items() if key not in foes)

    def _traits(self, stacks: Sequence[Stack]) -> set[str]:
        """What a modifier can be `against` in these pieces."""
        world = self.world
        traits = [
            world.catalogue.traits[key] for stack in stacks for key in world.factions[stack.faction].traits
        ]
        return {word for trait in traits for word in trait.key_and_tags} | {
            PATROL for each in stacks if not each.walls
        }
