"""One round of a dice battle: up to three dice against up to two, best against best."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from typing import NamedTuple

SIDES = 6
MAX_ATTACK_DICE = 3
MAX_DEFENCE_DICE = 2


class Modifiers(NamedTuple):
    """How many +1 and −1 one side has."""

    bonuses: int = 0
    penalties: int = 0


@dataclass(frozen=True)
class ScoredDie:
    face: int
    score: int


@dataclass(frozen=True)
class Round:
    """Each side's dice, best first. The pairs are those at the same index."""

    attack: Sequence[ScoredDie]
    defence: Sequence[ScoredDie]

    @property
    def defender_losses(self) -> int:
        return _pairs_won(self.attack, self.defence)

    @property
    def attacker_losses(self) -> int:
        return min(len(self.attack), len(self.defence)) - self.defender_losses


def dice_for(attackers: int, defenders: int) -> tuple[int, int]:
    return min(attackers, MAX_ATTACK_DICE), min(defenders, MAX_DEFENCE_DICE)


def compare(
    attack_faces: Sequence[int],
    defence_faces: Sequence[int],
    attacker: Modifiers,
    defender: Modifiers,
    best_bonus: bool = False,
) -> Round:
    """Scores a round. With `best_bonus`, each +1 goes where it helps most, and the defender places last."""
    # A +1 never does more on a die that is not compared.
    candidates = min(len(attack_faces), len(defence_faces)) if best_bonus else 1
    attacks = _placements(attack_faces, attacker, candidates)
    defences = _placements(defence_faces, defender, candidates)

    def answer(attack: list[ScoredDie]) -> Round:
        return Round(attack, min(defences, key=lambda defence: _pairs_won(attack, defence)))

    return max(map(answer, attacks), key=lambda outcome: outcome.defender_losses)


def _placements(faces: Sequence[int], modifiers: Modifiers, candidates: int) -> list[list[ScoredDie]]:
    """Every way to place the bonuses on the best dice, the highest first so that it wins a tie."""
    dice = _best_first([ScoredDie(face, face) for face in faces])
    for _ in range(modifiers.penalties):
        dice = _best_first([ScoredDie(dice[0].face, dice[0].score - 1), *dice[1:]])
    return [
        _best_first([ScoredDie(die.face, die.score + chosen.count(index)) for index, die in enumerate(dice)])
        for chosen in combinations_with_replacement(range(candidates), modifiers.bonuses)
    ]


def _best_first(dice: list[ScoredDie]) -> list[ScoredDie]:
    return sorted(dice, key=lambda die: -die.score)


def _pairs_won(attack: Sequence[ScoredDie], defence: Sequence[ScoredDie]) -> int:
    return sum(mine.score > theirs.score for mine, theirs in zip(attack, defence, strict=False))
