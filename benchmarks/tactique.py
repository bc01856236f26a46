"""Measures Tactique's computer opponent over seeded games: python -m benchmarks.tactique [--games N]."""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import yaml

from akeras.engine.dice import Dice
from akeras.engine.order_context import OrderContext
from battles.empire.rules import constants
from battles.empire.rules.computer import next_order
from battles.empire.rules.computer.evaluator import Evaluator
from battles.empire.rules.orders import (
    Activate,
    Attack,
    Defend,
    EndTurn,
    Intervene,
    Manoeuvre,
    Move,
    Ready,
    Retreat,
)
from battles.empire.rules.orders.base import EmpireOrder
from battles.empire.rules.orders.move import may_move
from battles.empire.rules.world import EmpireWorld
from battles.empire.scenarios import SCENARIOS

Player = Callable[[EmpireWorld, str], EmpireOrder]
DOCUMENTS = [yaml.safe_load(file.read_text(encoding="utf-8")) for file in SCENARIOS.values()]
CARDS = {
    *constants.MANOEUVRES,
    *constants.ATTACK_TACTICS,
    *constants.DEFENCE_TACTICS,
    *(f"general: {name}" for name in constants.INTERVENTIONS),
}
LONGEST_GAME = 5000  # orders


class SeededDice(Dice):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self.random = random.Random(seed)

    def _next_face(self, sides: int) -> int:
        return self.random.randint(1, sides)


def brawler(world: EmpireWorld, side: str) -> EmpireOrder:
    """The yardstick. It activates the group with the most dice near the enemy, closes in as far as
    leaves it an attack, and strikes the weakest target. It uses no order and no general."""
    table, evaluator = world.table, Evaluator(world, side)
    units, marches = evaluator.field.units, evaluator.steps_to_enemy
    if table.phase == "deployment":
        return Ready.make(side)
    if table.combat:
        return next(Retreat.choices(world, side), None) or Defend.make(side)
    if table.phase == "command":

        def pressure(order: Activate) -> float:
            gaps = ((units[at].figures, marches.get(at, 0)) for at in order.units)
            return sum(each.dice / max(1, gap - each.move - each.range + 1) for each, gap in gaps)

        return max(Activate.choices(world, side), key=pressure)
    for unit in filter(may_move, evaluator.field.of(side)) if table.phase == "movement" else ():
        if any(evaluator.field.targets(unit)):
            continue
        pace = evaluator.field.pace(unit)
        reach = evaluator.field.reach(unit, pace.marching)
        striking = [at for at, steps in reach.items() if steps <= pace.fighting and marches.get(at) == 1]
        goal = min(striking or [unit.at, *reach], key=lambda at: marches.get(at, 0))
        if goal != unit.at:
            return Move.make(side, {"from": unit.at, "to": goal})
    attacks = [attack for attack in Attack.choices(world, side) if not attack.tactic]
    return min(attacks, key=lambda attack: units[attack.to].elements) if attacks else EndTurn.make(side)


def easy_level(world: EmpireWorld, side: str) -> EmpireOrder:
    world.factions[side].computer_level = "easy"
    return next_order(world, side)


@dataclass
class Tally:
    games: int = 0
    before_nightfall: int = 0
    turns: int = 0
    wins: Counter[str] = field(default_factory=Counter)
    cards: Counter[str] = field(default_factory=Counter)

    def note(self, order: EmpireOrder) -> None:
        if isinstance(order, Manoeuvre):
            self.cards[order.name] += 1
        elif isinstance(order, Intervene):
            self.cards[f"general: {order.name}"] += 1
        elif isinstance(order, Attack | Defend):
            self.cards.update(order.tactic)


def play(scenario: int, seed: int, players: Mapping[str, Player], tally: Tally) -> EmpireWorld:
    """Every order goes through the rules' own checks, so an illegal one raises."""
    world, dice = EmpireWorld.from_document(DOCUMENTS[scenario % len(DOCUMENTS)]), SeededDice(seed)
    for _ in range(LONGEST_GAME):
        if not (awaited := world.awaited()):
            break
        order = players[awaited[0]](world, awaited[0])
        order.carry_out(world, OrderContext(dice))
        tally.note(order)
    else:
        raise RuntimeError(f"game {seed} does not end")
    tally.games += 1
    tally.turns += world.turn
    tally.before_nightfall += any(side.losses >= side.breaks_at for side in world.factions.values())
    return world


def against_itself(games: int, first_seed: int = 0) -> Tally:
    tally = Tally()
    for seed in range(first_seed, first_seed + games):
        world = play(seed, seed, {"blue": next_order, "red": next_order}, tally)
        tally.wins[f"{world.name}: {world.table.winner or 'draw'}"] += 1
    return tally


def against_the_brawler(games: int, first_seed: int = 0, computer: Player = next_order) -> Tally:
    """Each scenario in turn, once from each side of the board."""
    tally = Tally()
    for game in range(games):
        own, other = ("blue", "red") if game % 2 else ("red", "blue")
        world = play(game // 2, first_seed + game, {own: computer, other: brawler}, tally)
        tally.wins[{own: "computer", other: "brawler", None: "draw"}[world.table.winner]] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="of the computer against itself")
    parser.add_argument("--duels", type=int, default=100, help="against the bot that only closes in")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    options = parser.parse_args()
    if options.games:
        tally = against_itself(options.games, options.seed)
        print(f"{tally.games} games ended, {tally.before_nightfall} before nightfall")
        print(f"{tally.turns / tally.games:.1f} turns a game; wins: {dict(sorted(tally.wins.items()))}")
        print(f"{len(tally.cards)} of {len(CARDS)} orders used: {dict(tally.cards.most_common())}")
    if options.duels:
        print(f"against the brawler: {dict(against_the_brawler(options.duels, options.seed).wins)}")
        easy = against_the_brawler(options.duels, options.seed, easy_level)
        print(f"the easy level against the brawler: {dict(easy.wins)}")


if __name__ == "__main__":
    main()
