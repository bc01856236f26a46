"""A seeded random player for both sides, who give any order that the rules offer."""

from akeras.engine.viewers import ORGA
from battles.empire.game import EMPIRE
from battles.empire.rules.world import EmpireWorld

from ..random_games import RandomPlayer
from .house_rules import under_random_rules

LENGTH = 130
GOALS = {
    *(kind.kind for kind in EMPIRE.orders if kind.kind not in ("concede", "wake_computer")),
    *(f"stage: {stage}" for stage in ("defence", "example", "retreat")),
    *(f"roll: {kind}" for kind in ("attack", "riposte", "ambush")),
    *("forced", "correction in a combat"),
}
# Tilted so that short games are full of combats.
WEIGHTS = {
    "attack": 12,
    "move": 4,
    "activate": 2,
    "manoeuvre": 3,
    "defend": 3,
    "intervene": 0.5,
    "end_turn": 0.05,
    "concede": 1e-9,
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


class EmpirePlayer(RandomPlayer):
    goals, weights, forcing = GOALS, WEIGHTS, 0.3

    def opening(self):
        document = opening(self.number)
        if self.number % 3 == 2:
            document = under_random_rules(document, self.number, rows=[0, 3])
        return EmpireWorld.from_document(document)

    def is_over(self, world):
        return not world.awaited() or len(self.played) == LENGTH

    def reached(self, played):
        table = played.after.table
        yield from (f"roll: {roll.kind}" for roll in table.rolls)
        if table.combat:
            yield f"stage: {table.combat.stage}"
        if played.order.kind == "correct" and played.before.table.combat:
            yield "correction in a combat"

    def proposal(self, world, may_force):
        random = self.random
        if self.meddling and random.random() < (0.1 if world.table.combat else 0.01):
            return _meddling(world, random)
        by = random.choice(world.awaited())
        for kind in self.shuffled(EMPIRE.orders):
            choices = random.sample(offered := list(kind.choices(world, by)), len(offered))
            if "roll: ambush" in self.wanted or random.random() < 0.3:
                choices.sort(key=lambda order: getattr(order, "tactic", None) != ["ambush"])
            for order in choices:
                if order.kind == "attack" and random.random() < 0.4:
                    tactic = random.choice(["grenadiers", "carabiniers", "charge"])
                    order = order.model_copy(update={"tactic": [tactic]})
                if all(may_force and refusal.waivable for refusal in order.refusals(world)):
                    return order
        raise AssertionError(f"The game waits for {by}, who can do nothing")
