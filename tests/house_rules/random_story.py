"""Random actions and events, and players of the JIS and Harad who use them."""

from akeras.engine.story.events import events_of
from akeras.engine.viewers import ORGA, Viewer
from akeras.engine.visibility import view_for
from akeras.table.rulesets import RULESETS

from ..harad.player import HaradPlayer
from ..jis.player import JisPlayer

MODIFIERS = {
    "jis": ["attack_die", "defence_die", "influence", "patrol_limit"],
    "harad": ["production", "power", "pace", "income", "upkeep"],
}


def random_effect(world, random, target=None, has_actor=True):
    goods, places = list(world.catalogue.goods)[:6], places_of(world)
    size = random.choice([-9, -2, -1, 1, 2, 5])
    modifier = {"effect": random.choice(MODIFIERS[world.rules]), "size": random.choice([-1, 1]), "turns": 2}
    kinds = [
        {"goods": {random.choice(goods): size}},
        *[{"units": dict.fromkeys(random.choices(world.unit_kinds, k=3), size)}] * 3,
        {"points": size},
        {"modifier": modifier},
        {"modifier": modifier | {"at": random.choice([*places, "gone"])}},
        {"fortifications": size}
        if world.rules == "jis"
        else {"modifier": {"effect": "closed", "turns": 1, "at": random.choice(places)}},
        *[{"take": {random.choice(goods): 3}}] * bool(target),
        *[{"report": True}] * (target == "place"),
    ]
    named = [*random.sample(list(world.factions), 2), "gone"]
    whom = [None, "all", named, *["self"] * has_actor, *["target"] * 3 * bool(target)]
    return random.choice(kinds) | {"to": random.choice(whom)}


def places_of(world):
    return list(world.territories) if world.rules == "harad" else world.places.squares()


def with_story(world, random):
    def effects(target=None, has_actor=True):
        some = [[random_effect(world, random, target, has_actor) for _ in range(2)] for _ in range(3)]
        outcomes = [{"faces": [1, 2], "effects": some[1]}, {"faces": [6], "effects": some[2]}]
        return {"effects": some[0], "roll": random.choice([None, {"die": 6, "outcomes": outcomes}])}

    phases = (
        ["upkeep", "movement", "rebuilding"] if world.rules == "jis" else ["planning", "setup", "instances"]
    )
    actions = {
        f"deed{rank}": effects(target)
        | {"target": target, "phases": phases, "secret": rank % 2 == 0, "per_turn": 2}
        | {"range": random.choice([None, 1]) if target == "place" else None}
        for rank, target in enumerate([None, "faction", "place"] * 2)
    }
    events = {f"omen{rank}": effects(has_actor=False) for rank in range(8)}
    document = world.document()
    document["house_rules"] = document.get("house_rules", {}) | {"actions": actions, "events": events}
    return type(world).from_document(document)


class WithStory:
    def opening(self):
        return with_story(super().opening(), self.random)

    def proposal(self, world, may_force):
        random, kinds = self.random, RULESETS[world.rules].kinds
        if random.random() < (0.3 if world.battles else 0.06):
            at = random.choice([None, *world.battles, *world.battles, random.choice(places_of(world))])
            factions = random.sample(list(world.factions), random.choice([0, 1, 2]))
            event = random.choice(list(events_of(world)))
            return kinds["fire_event"].make(ORGA, event=event, factions=factions, at=at)
        if random.random() < 0.2:
            by = random.choice([key for key, each in world.factions.items() if not each.npc])
            view, action = view_for(world, Viewer("player", by)), random.choice(list(world.catalogue.actions))
            choices = list(kinds["house_action"].choices_for(view, by, action))
            return random.choice(choices) if choices else None
        return super().proposal(world, may_force)


class JisStoryPlayer(WithStory, JisPlayer):
    pass


class HaradStoryPlayer(WithStory, HaradPlayer):
    def is_over(self, world):
        return world.turn > 2
