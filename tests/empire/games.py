"""Seeded games in which both sides give any order that the rules offer. AKERAS_GAMES=200 plays more."""

import os
from functools import cache
from random import Random

from akeras.engine.world import ORGA
from battles.empire.game import EMPIRE
from battles.empire.rules.world import EmpireWorld

from ..playing import carried_out

SEEDS = range(int(os.environ.get("AKERAS_GAMES", "0")) or 4)
LENGTH = 130
# Tilted so that short games are full of combats. Any other kind weighs 1.
WEIGHTS = {
    "attack": 12,
    "move": 4,
    "activate": 2,
    "manoeuvre": 3,
    "defend": 3,
    "intervene": 0.5,
    "end_turn": 0.05,
    "concede": 0.0002,
}


def opening(seed):
    """Two armies, mostly rich, close together on broken ground. Odd seeds deploy first."""

    def army(front, back):
        return {
            "command_points": 40 if seed % 4 < 3 else 4,
            "breaks_at": 5,
            "generals": {"chief": f"C{back}", "ney": f"B{front}", "soult": f"D{front}"},
            "units": {
                f"A{front}": {"light_cavalry": 2},
                f"B{front}": {"heavy_infantry": 3},
                f"C{front}": {"elite_infantry": 2},
                f"D{front}": {"light_infantry": 3},
                f"E{front}": {"heavy_cavalry": 2},
                f"B{back}": {"artillery": 1},
                f"C{back}": {"elite_cavalry": 1},
            },
        }

    return {
        "akeras": 1,
        "rules": "empire",
        "grid": "......\n..H...\n....W.\n.....~\n.V...=\n...H..\n......",
        "factions": {"blue": army(5, 6), "red": army(3, 2)},
        "table": {"phase": "deployment" if seed % 2 else "command"},
    }


def legal_choices(world, by):
    return [order for kind in EMPIRE.orders for order in kind.choices(world, by) if not order.refusals(world)]


def _players_order(world, random, may_force):
    by = random.choice(world.awaited())
    # A weighted shuffle: the first kind with a legal choice is played.
    for kind in sorted(EMPIRE.orders, key=lambda kind: random.expovariate(WEIGHTS.get(kind.kind, 1))):
        choices = list(kind.choices(world, by))
        ambushes = [order for order in choices if getattr(order, "tactic", None) == ["ambush"]]
        for order in ambushes * (random.random() < 0.3) + random.sample(choices, len(choices)):
            if order.kind == "attack" and random.random() < 0.4:
                order = order.model_copy(
                    update={"tactic": [random.choice(["grenadiers", "carabiniers", "charge"])]}
                )
            if all(may_force and refusal.waivable for refusal in order.refusals(world)):
                return order
    raise AssertionError(f"the game waits for {by}, who can do nothing")


def _meddling(world, random):
    """The ORGA takes a unit, the generals or the points away, by preference in mid-combat."""
    key, side = random.choice(list(world.factions.items()))
    fight = world.table.combat
    at = random.choice([place for place in side.units if not fight or place in (fight.origin, fight.to)])
    unit = {f"units.{at}": None, **{f"generals.{name}": None for name in side.generals_at(at)}}
    changes = random.choice(
        [unit, {"generals": None}, {"command_points": 0}] if len(side.units) > 2 else [{}]
    )
    changes = {f"factions.{key}.{path}": value for path, value in changes.items()}
    return EMPIRE.kind("correct").make(ORGA, changes=changes, reason="A slip")


@cache
def game_of(seed):
    """Shared between tests: clone a world before changing it. In half of them the ORGA meddles."""
    random, meddles, world, played = Random(seed), seed % 4 >= 2, EmpireWorld.from_document(opening(seed)), []
    while world.awaited() and len(played) < LENGTH:
        order = (
            meddles and random.random() < (0.1 if world.table.combat else 0.01) and _meddling(world, random)
        )
        if not order or order.refusals(world):
            order = _players_order(world, random, may_force=meddles and random.random() < 0.3)
        played.append(carried_out(world, order, random, forced=bool(order.refusals(world))))
        world = EmpireWorld.from_document(played[-1].after.document())
    return played
