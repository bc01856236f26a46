"""A seeded random player for every seat of a JIS table, driven by the orders' own `choices`."""

from random import Random

from akeras.engine.viewers import ORGA, Viewer
from akeras.engine.visibility import view_for
from strategy.jis.game import JIS
from strategy.jis.rules.orders.story import EFFECT_ORDERS
from strategy.jis.rules.world import JisWorld

from ..random_games import RandomPlayer

SCREEN = Viewer("screen")
FACTION_KINDS = [kind for kind in JIS.orders if kind.giver == "faction"]
LENGTH = 110
NOT_PLAYED = ("enrol", "clock", "set_clocks")
# tests/house_rules/test_random_story.py plays the orders that have effects.
GOALS = {
    *(kind.kind for kind in JIS.orders if kind.kind not in NOT_PLAYED and kind not in EFFECT_ORDERS),
    *(f"stage: {stage}" for stage in ("fighting", "choosing", "retreat", "pillage")),
    *(f"outcome: {outcome}" for outcome in ("victory", "defeat", "retreat", "truce", "closed")),
    *("attacker: dead", "attacker: red", "joint attack", "between rounds", "forced"),
}
# Tilted so that short games are full of battles.
WEIGHTS = {
    "move": 8,
    "fight": 5,
    "pledge": 5,
    "train": 3,
    "share_losses": 8,
    "truce": 1,
    "sail": 3,
    "retreat": 2,
}
WEIGHTS |= dict.fromkeys(["give", "stance", "unpledge", "delay", "withdraw"], 0.5)
WEIGHTS |= {"ally": 0.3, "decline_alliance": 0.3, "break_alliance": 0.3}


def opening(seed, random=None, house_rules=None):
    """A crowded campaign file. Odd seeds have strict fog."""
    random = random or Random(seed)
    catalogue = JisWorld.catalogue_of({"house_rules": house_rules})
    numbers = catalogue.numbers
    added = [key for key in catalogue.goods if key in (house_rules or {}).get("goods", {})]

    def participant(camp, field):
        goods = (*numbers.patrol_loot.value, *numbers.materials.value)
        return {
            "notoriety": random.randint(6, 8),
            "influence": 8,
            "camp": {
                "at": camp,
                "level": random.choice([1, 2, 5]),
                "specialisations": random.sample(catalogue.offered_specialisations, 3),
            },
            "units": {camp: {"patrol": 2}, field: {"patrol": random.randint(2, 4)}},
            "treasury": {good: random.randint(0, 14) for good in goods}
            | {good: random.choice([0, 1, 3]) for good in added},
            "stance": random.choice(["patrols", "fortifications", *["ask"] * 4]),
        }

    return {
        "akeras": 1,
        "rules": "jis",
        "house_rules": house_rules,
        "settings": {
            "fog": "strict" if seed % 2 else "open",
            "goods": "props" if seed % 5 == 0 else "ledger",
            "bonus_die": "best" if seed % 3 == 2 else "highest",
        },
        "grid": "P.=.\nM~=.\n#.MP" if "M" in catalogue.by_symbol else "P.=.\n.~=.\n#.=P",
        "factions": {
            "fox": participant("B1", "A1") | {"allies": ["owl"]},
            "owl": participant("B3", "C3"),
            "elk": participant("D1", "C1"),
            "hare": {"notoriety": 5},
            "dead": {"name": "Ghouls", "npc": True, "traits": ["undead"], "units": {"C2": {"patrol": 4}}},
            "red": {
                "name": "Inquisitors",
                "npc": True,
                "traits": ["red_tribunal"],
                "camp": {"at": "D2", "level": 2},
                "units": {"D3": {"patrol": 2}},
            },
        },
        "missions": {"hill": {"text": "Take the hill", "at": "C2", "goal": "clear"}},
        "table": {"turn": 1, "phase": "movement"},
    }


def seat_of(world, key):
    return Viewer(ORGA) if key == ORGA or world.factions[key].npc else Viewer("player", key)


def seats(world):
    return [Viewer(ORGA), SCREEN, *(seat_of(world, key) for key in world.participants())]


def offers(world, by):
    return [order for kind in FACTION_KINDS for order in kind.choices(world, by)]


class JisPlayer(RandomPlayer):
    goals, weights = GOALS, WEIGHTS

    def opening(self):
        return JisWorld.from_document(opening(self.number, self.random))

    def is_over(self, world):
        return len(self.played) == LENGTH

    def reached(self, played):
        for battle in played.after.battles.values():
            yield from (f"stage: {battle.stage}", f"attacker: {battle.attacker}")
            if battle.partners:
                yield "joint attack"
            if battle.last:
                yield "between rounds"
        for battle in played.after.aftermath.values():
            yield f"outcome: {battle.outcome}"

    def proposal(self, world, may_force):
        random = self.random
        if world.table.phase in ("closed", "scene") or random.random() < 0.12:
            return self._orga_order(world)
        likely = [key for battle in world.battles.values() for key in sorted(battle.parties)]
        likely = likely or [world.table.active] * bool(world.table.active)
        by = random.choice(likely if likely and random.random() < 0.6 else list(world.factions))
        view = view_for(world, seat_of(world, by))
        for kind in self.shuffled(FACTION_KINDS):
            choices = list(kind.choices(view, by))
            joint = [order for order in choices if getattr(order, "partners", None)]
            warlike = [
                order for order in choices if order.places() and world.hostiles(order.places()[-1], by)
            ]
            # Only a camp with patrols in it has to choose its losses.
            sieges = [order for order in warlike if world.camp_owner(order.places()[-1])]
            if sieges and "choose_losses" in self.wanted:
                choices, joint, warlike = sieges, [], []
            if choices:
                order = self._varied(random.choice(joint or warlike * 2 + choices), view)
                if bool(order.refusals(view)) == may_force:
                    return order
        return None

    def _varied(self, order, world):
        """What a form lets a player change in an offered order."""
        random, arguments = self.random, order.arguments()
        if "patrols" in arguments and random.random() < 0.3:
            arguments["patrols"] = random.randint(1, arguments["patrols"])
        elif order.kind == "fight":
            arguments["front"] = random.choice([None, *order.battle_context(world).contingents])
            arguments["until"] = random.choice([None, None, 0, 1])
        elif order.kind == "share_losses":
            partners = order.battle_context(world).battle.attackers
            victims = random.choices(partners, k=sum(order.losses.values()))
            arguments["losses"] = {key: victims.count(key) for key in partners}
        return order.make(order.by, arguments)

    def _laid_modifier(self, faction, square):
        random = self.random
        return {
            "effect": random.choice(["attack_die", "defence_die", "influence", "patrol_limit"]),
            "size": random.choice([-1, 1, 2]),
            "turns": random.choice([None, 1, 2]),
            **random.choice([{"faction": faction}, {"at": square}]),
        }

    def _orga_order(self, world):
        random = self.random
        anyone, npc = random.choice(world.participants()), random.choice(["dead", "red"])
        square = random.choice(
            [each for each in world.places.squares() if not world.terrain_at(each).impassable]
        )
        front = next(iter(world.battles), square)
        shared = [(at, key) for key, each in world.factions.items() for at in each.units]
        shared = [(at, key) for at, key in shared if world.hostiles(at, key)]
        absent = [key for key in world.participants() if key not in world.table.order]
        orders = [
            ("open_session", {"absent": [anyone] * (random.random() < 0.7)}),
            ("next_phase", {}),
            *(("seat", {"faction": key}) for key in absent),
            ("skip", {"factions": [anyone]}),
            ("set_order", {"factions": random.sample(world.table.order, len(world.table.order))}),
            ("place_npc", {"at": square, "faction": npc, "patrols": random.randint(1, 3)}),
            ("show_npc", {"faction": npc, "shown": random.random() < 0.3}),
            *(("open_battle", {"at": at, "attacker": key}) for at, key in shared),
            ("grant_modifier", self._laid_modifier(anyone, square)),
            *(("end_modifier", {"modifier": key}) for key in list(world.modifiers)[:1]),
            random.choice([("show_battle", {"at": front}), ("close_battle", {"at": front})]),
        ]
        if self.meddling:
            victim = random.choice(world.occupants(front) or [anyone])
            corrections = [
                {f"factions.{victim}.units.{front}.patrol": random.choice([0, 0, 2])},
                {f"factions.{npc}.units.{front}.patrol": 1},
                {f"factions.{victim}.camp.level": 0},
                {f"factions.{victim}.allies": [anyone] * random.randint(0, 1)},
            ]
            orders += [("correct", {"changes": changes, "reason": "A slip"}) for changes in corrections]
        return self.pick([JIS.kind(kind).make(ORGA, arguments) for kind, arguments in orders])
