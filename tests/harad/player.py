"""A seeded random player for the eight nations and the ORGA, driven by the orders' own `choices`."""

from functools import cache
from random import Random

from akeras.engine.viewers import ORGA, Viewer
from akeras.engine.visibility import view_for
from strategy.harad.game import HARAD
from strategy.harad.rules.battle_sides import forces_of
from strategy.harad.rules.constants import SLOW_ROUTES
from strategy.harad.rules.economy.routes import road
from strategy.harad.rules.economy.waylaying import holdups
from strategy.harad.rules.movement.paths import can_enter
from strategy.harad.rules.orders.amendments import items_counted
from strategy.harad.rules.orders.offer import carriers
from strategy.harad.rules.orders.story import EFFECT_ORDERS
from strategy.harad.rules.troops import available_units
from strategy.harad.rules.turns import forecast_turn
from strategy.harad.rules.world import HaradWorld
from strategy.harad.workshop.generator import generate
from strategy.harad.workshop.nations import Nation

from ..random_games import MANY, RandomPlayer
from .house_rules import random_house_rules

KEYS = ("ash", "bay", "elm", "fir", "ivy", "oak", "rue", "yew")
LUXURIES = HaradWorld.editions["1"].catalogue.luxuries
NATIONS = [Nation(key, key.title(), LUXURIES[rank], seafaring=rank < 3) for rank, key in enumerate(KEYS)]
FACTION_KINDS = [kind for kind in HARAD.orders if kind.giver == "faction"]
ORDERS_A_TURN = 28
TURNS = 8 if MANY else 3
CAUSES = ("annexation", "plunder", "famine", "starved", "caravan", "spoils", "trade", "orga")
# tests/house_rules/test_random_story.py plays the orders that have effects.
NOT_PLAYED = ("request", "propose_result", "dismiss_result", "schedule_battle")
GOALS = {
    *(kind.kind for kind in HARAD.orders if kind.kind not in NOT_PLAYED and kind not in EFFECT_ORDERS),
    *(f"line: {cause}" for cause in CAUSES),
    *(f"opening: {opening}" for opening in ("frontal", "surprise", "ambush")),
    "forced",
}
# Tilted so that short games are full of battles and deals.
WEIGHTS = {
    "march": 7,
    "offer": 2,
    "accept": 12,
    "refuse": 3,
    "carry": 12,
    "transship": 4,
    "disembark": 3,
    "attack_at_sea": 5,
}
WEIGHTS |= dict.fromkeys(
    ["set_tax", "convert", "finish", "declare_war", "treaty", "research", "breed", "harness"], 0.35
)
WEIGHTS |= dict.fromkeys(["set_toll", "waive_toll"], 0.2)


@cache
def _land(seed):
    campaign = generate(seed, 44, NATIONS)
    bare = {key: {**land, "shape": None} for key, land in campaign["territories"].items()}
    return {"akeras": 1, "rules": "harad", **campaign, "territories": bare}


def opening(seed, random=None):
    """A crowded map at war. Odd seeds have strict fog, and every other pair has random house rules."""
    random, document = random or Random(seed), _land(seed % 4)
    if seed % 4 in (1, 2):
        document = random_house_rules(document, Random(seed))
    world = HaradWorld.from_document(document)
    dry, marchers = (
        [place for place in world.territories if world.is_passable(place)],
        world.catalogue.marchers,
    )
    for rank, (key, faction) in enumerate(world.factions.items()):
        faction.allies = [KEYS[rank ^ 1]]
        faction.enemies = [
            other for other in KEYS if other not in (key, *faction.allies) and random.random() < 0.55
        ]
        faction.prisoners = {KEYS[rank - 2]: 3}
        faction.treasury |= {
            "crown": 2500,
            "food": random.choice([0, 30]),
            "iron": 25,
            "gold": 12,
            "horse": 5,
        }
        for place in random.sample(dry, 2):
            kinds = [unit for unit in random.sample(marchers, 3) if can_enter(world, {unit: 1}, place)]
            if world.territories[place].kind != "city":
                faction.place(place, {unit: random.randint(1, 3) for unit in kinds})
        faction.place(random.choice(dry), {"spy_network": 1})
        if faction.seafaring:
            waters = [place for place, land in world.territories.items() if land.kind == "river"]
            faction.place(waters[-1], {"galley": 2, "light_infantry": 3})
        faction.ledger, faction.tax_was = None, 25 if rank % 2 else None
        world.change(world.lands_of(key)[-1], exploited=False)
    town = road(world, "caravan", "ash", "ivy")[0]
    world.factions["bay"].place(town, {"light_infantry": 2})
    document = world.document()
    document["caravans"] = {"c": {"from": "ash", "to": "ivy", "route": "caravan", "give": {"iron": 2}}}
    document["claims"] = [{"at": town, "by": "bay", "deed": "waylay", "units": {"light_infantry": 2}}]
    document["offers"] = {
        "k": {"from": "ash", "to": "bay", "route": "sea", "give": {"iron": 1}, "carrier": "elm"}
    }
    document["settings"] = {
        "fog": "strict" if seed % 2 else "open",
        "marches": "at_once" if seed % 4 == 3 else "together",
        "lost_on": 3,
        **({"taxed": "owned", "pikes": "all", "caught_may_decline": True} if seed % 3 == 2 else {}),
    }
    return document


def seats(world):
    return [Viewer(ORGA), Viewer("screen"), *(Viewer("player", key) for key in world.factions)]


def offers(world, by):
    return [order for kind in FACTION_KINDS for order in kind.choices(world, by)]


class HaradPlayer(RandomPlayer):
    goals, weights = GOALS, WEIGHTS

    def opening(self):
        return HaradWorld.from_document(opening(self.number, self.random))

    def is_over(self, world):
        assert len(self.played) < 200 * TURNS, "The game does not advance"
        return world.turn > TURNS

    def reached(self, played):
        yield from (f"opening: {battle.opening}" for battle in played.after.battles.values())
        if played.after.turn > played.before.turn:
            for faction in played.after.factions.values():
                yield from (f"line: {line.cause}" for line in faction.statement.lines)

    def _planned(self, world):
        """How many orders this turn's planning has had."""
        worlds = (played.before for played in self.played)
        return sum(each.turn == world.turn and each.table.phase == "planning" for each in worlds)

    def proposal(self, world, may_force):
        random, phase = self.random, world.table.phase
        for at, battle in world.battles.items():
            if battle.called and not battle.coming and not may_force:
                return HARAD.kind("answer_call").make(battle.attacker, at=at, count=4)
        if random.random() < 0.12:
            return self._whim(world)
        if waylaid := holdups(world):
            return orga("settle_robbery", caravan=waylaid[0].key, let_pass=random.random() < 0.2)
        if phase == "planning" and self._planned(world) < ORDERS_A_TURN:
            return self._nation_order(world, random.choice(KEYS), may_force)
        if phase == "setup" and random.random() < 0.25:
            chores = [
                orga("answer_tax", faction=key) for key in KEYS if world.factions[key].tax_was is not None
            ]
            return self.pick([*chores, *(orga("call_players", at=at) for at in world.battles)])
        if world.battles and phase == "setup" and random.random() < 0.6:
            by = random.choice(random.choice(list(world.battles.values())).parties)
            return random.choice(
                list(HARAD.kind("decline").choices(view_for(world, Viewer("player", by)), by))
            )
        if world.battles and phase in ("instances", "resolution") and random.random() < 0.9:
            return self._settlement(world)
        return (
            self._amendment(world) if phase == "resolution" and random.random() < 0.5 else orga("next_phase")
        )

    def _nation_order(self, world, by, may_force):
        random, view = self.random, view_for(world, Viewer("player", by))
        if random.random() < 0.04:
            boon = {"effect": "production", "size": 1}
            return HARAD.kind("research").make(by, subject="Ploughs", ruling={"cost": 300, "modifier": boon})
        for kind in self.shuffled(FACTION_KINDS):
            choices = list(kind.choices(view, by))
            warlike = [
                order for order in choices if order.places() and view.enemies_at(order.places()[-1], by)
            ]
            if choices:
                order = self._varied(random.choice(warlike * 3 + choices), view)
                if bool(order.refusals(view)) == may_force:
                    return order
        return None

    def _varied(self, order, world):
        """What a form lets a player, or the ORGA who approves, change in an offered order."""
        random, arguments, faction = self.random, order.arguments(), world.factions[order.by]
        if order.kind == "march" and random.random() < 0.4:
            arguments["units"] = {
                unit: random.randint(0, count) for unit, count in order.troop(world).items()
            }
        elif order.kind == "recruit":
            arguments["count"] = random.randint(1, 2)
        elif order.kind == "spy":
            harm = {
                "effect": random.choice(["production", "troops", "prisoners"]),
                "nationwide": random.random() < 0.3,
            }
            arguments["ruling"] = order.default_ruling(world) | (harm if order.harms else {})
        elif order.kind == "offer":
            arguments["get"] = {random.choice(list(world.catalogue.goods)[:5]): random.randint(0, 3)}
            arguments["give"]["prisoners"] = faction.prisoners.get(order.to, 0)
            if order.route == "sea":
                arguments["carrier"] = random.choice([None, *carriers(world, order.by, order.to)])
            elif order.route in SLOW_ROUTES and faction.units and random.random() < 0.5:
                at = random.choice(list(faction.units))
                arguments["escort"] = {"at": at, "units": available_units(world, faction, at)}
        return order.make(order.by, arguments)

    def _settlement(self, world):
        random = self.random
        at, battle = random.choice(sorted(world.battles.items()))
        losses = {
            key: {unit: random.randint(0, count) for unit, count in forces_of(world, at, battle, key).items()}
            for key in battle.parties
        }
        return self.pick(
            [
                orga("auto_resolve", at=at, propose=random.random() < 0.2),
                orga("settle_battle", at=at, winner=random.choice(battle.parties), losses=losses),
            ]
        )

    def _amendment(self, world):
        key = self.random.choice(KEYS)
        if not (lines := forecast_turn(world).lines(key)):
            return None
        line = self.random.choice(lines)
        counts = {self.random.choice(list(items_counted(world, line.cause))): self.random.randint(0, 9)}
        return orga("amend_line", faction=key, cause=line.cause, at=line.at, other=line.other, counts=counts)

    def _whim(self, world):
        random = self.random
        (key, other), front = random.sample(KEYS, 2), next(iter(world.battles), None)
        place = front or random.choice(list(world.factions[key].units or world.territories))
        effect = random.choice(["production", "power", "pace", "upkeep", "income", "recruits", "prisoners"])
        boon = {"effect": effect, "size": random.choice([-2, 1]), "turns": random.choice([None, 1, 2])}
        whims = [
            orga("clock", action="extend"),
            orga("grant_modifier", at=random.choice(list(world.territories)), effect="closed", turns=2),
            orga("grant_modifier", faction=key, at=random.choice([None, place]), **boon),
            *(orga("end_modifier", modifier=name) for name in list(world.modifiers)[:1]),
            *(orga("rob_caravan", caravan=name, **{"for": other}) for name in list(world.caravans)[:2]),
            *(orga("muster", at=at, attacker=3, npcs=4) for at in world.battles),
        ]
        if self.meddling:
            victim = random.choice(world.battles[front].parties) if front else key
            corrections = [
                {f"factions.{victim}.units.{place}.{unit}": 0 for unit in world.catalogue.combat_units},
                {f"factions.{key}.treasury.food": random.randint(0, 9)},
                {f"territories.{place}.owner": other},
            ]
            whims += [orga("correct", changes=changes, reason="A slip") for changes in corrections]
            relation = random.choice(["war", "neutral", "allied"])
            whims.append(orga("set_relation", faction=victim, relation=relation, **{"with": other}))
        return self.pick(whims)


def orga(kind, **arguments):
    return HARAD.kind(kind).make(ORGA, arguments)
