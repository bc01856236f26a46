"""The exact odds of a combat, counted over every way that the dice can fall."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb

from .constants import SIDES
from .field import Field, Unit
from .volleys import Harm, Volley, aim

UNHARMED = Harm(0, 0)


@dataclass(frozen=True)
class HarmOdds:
    """The chance of each harm to one unit."""

    elements: int
    chances: Mapping[Harm, float]

    def losing(self, elements: int) -> float:
        return sum(chance for harm, chance in self.chances.items() if harm.lost == elements)

    @property
    def destroyed(self) -> float:
        return self.losing(self.elements)

    @property
    def hurt(self) -> float:
        return sum(chance for harm, chance in self.chances.items() if harm.lost)

    @property
    def driven_back(self) -> float:
        return sum(chance for harm, chance in self.chances.items() if harm.rows)

    @property
    def stands(self) -> float:
        return sum(
            chance for harm, chance in self.chances.items() if not harm.rows and harm.lost < self.elements
        )

    @property
    def mean_loss(self) -> float:
        return sum(harm.lost * chance for harm, chance in self.chances.items())

    def only_if(self, chance: float) -> "HarmOdds":
        chances = {harm: share * chance for harm, share in self.chances.items()}
        chances[UNHARMED] = chances.get(UNHARMED, 0) + 1 - chance
        return HarmOdds(self.elements, chances)


@dataclass(frozen=True)
class Odds:
    attack: Volley
    riposte: Volley | None
    defender: HarmOdds
    attacker: HarmOdds


@lru_cache(maxsize=4096)
def harm_odds(volley: Volley) -> HarmOdds:
    hit_faces = len(volley.hitting)
    idle_faces = SIDES - hit_faces - 1
    ways: Counter[Harm] = Counter()
    for hits in range(volley.dice + 1):
        rest = volley.dice - hits
        for flags in range(rest + 1):
            arrangements = comb(volley.dice, hits) * comb(rest, flags)
            ways[volley.harm(hits, flags)] += arrangements * hit_faces**hits * idle_faces ** (rest - flags)
    return HarmOdds(volley.elements, {harm: count / SIDES**volley.dice for harm, count in ways.items()})


def combat_odds(
    field: Field,
    attacker: Unit,
    defender: Unit,
    extra_dice: int = 0,
    riposte_dice: int = 0,
    ambush: bool = False,
) -> Odds:
    """The odds if no general cancels a die. `extra_dice` and `riposte_dice` are added by orders."""
    attack = aim(field, attacker, defender, extra_dice)
    struck = harm_odds(attack)
    if not field.may_riposte(defender, attacker):
        return Odds(attack, None, struck, HarmOdds(attacker.elements, {UNHARMED: 1.0}))
    riposte = aim(field, defender, attacker, riposte_dice, riposte=True)
    answered = harm_odds(riposte)
    if ambush:
        return Odds(attack, riposte, struck.only_if(answered.stands), answered)
    return Odds(attack, riposte, struck, answered.only_if(struck.stands))
