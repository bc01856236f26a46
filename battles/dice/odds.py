"""Exact odds of a dice battle: every roll is counted, none is sampled."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from .rounds import SIDES, Modifiers, compare

# The work grows with the product of the two sides.
MAX_SIDE = 1000


class Setup(NamedTuple):
    """The dice and the modifiers of one round."""

    attack_dice: int
    defence_dice: int
    attacker: Modifiers
    defender: Modifiers
    best_bonus: bool = False


@dataclass(frozen=True)
class Odds:
    attacker_wins: float
    # The chance of each number of losses, from 0 up.
    attacker_losses: list[float]
    defender_losses: list[float]


def mean(spread: list[float]) -> float:
    return sum(count * chance for count, chance in enumerate(spread))


def battle_odds(attackers: int, defenders: int, setup_at: Callable[[int, int], Setup]) -> Odds:
    """The odds of fighting until one side is gone. `setup_at` gives the round for the numbers left."""
    wins = 0.0
    attacker_losses, defender_losses = [0.0] * (attackers + 1), [0.0] * (defenders + 1)
    reached: defaultdict[tuple[int, int], float] = defaultdict(float, {(attackers, defenders): 1.0})
    for left, right in product(range(attackers, -1, -1), range(defenders, -1, -1)):
        if not (chance := reached.pop((left, right), 0.0)):
            continue
        if left and right:
            for (lost, killed), share in round_odds(setup_at(left, right)).items():
                reached[left - lost, right - killed] += chance * share
        else:
            wins += chance if left else 0.0
            attacker_losses[attackers - left] += chance
            defender_losses[defenders - right] += chance
    return Odds(min(wins, 1.0), attacker_losses, defender_losses)


@cache
def round_odds(setup: Setup) -> Mapping[tuple[int, int], float]:
    """The chance of each (attacker's losses, defender's losses) in one round."""
    counts: Counter[tuple[int, int]] = Counter()
    for (attack, ways), (defence, more_ways) in product(
        _unordered_rolls(setup.attack_dice), _unordered_rolls(setup.defence_dice)
    ):
        outcome = compare(attack, defence, setup.attacker, setup.defender, setup.best_bonus)
        counts[outcome.attacker_losses, outcome.defender_losses] += ways * more_ways
    return {losses: count / counts.total() for losses, count in counts.items()}


def _unordered_rolls(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Each unordered roll, with the number of ways to get it."""
    return list(Counter(tuple(sorted(roll)) for roll in product(range(1, SIDES + 1), repeat=dice)).items())
