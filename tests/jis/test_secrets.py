"""Two worlds that differ only in a secret are one world to a seat that may not know it."""

from random import Random

import pytest

from akeras.engine.story_state import Message, Mission, Scene
from akeras.engine.visibility import view_for
from akeras.table.files import as_json
from strategy.jis.rules.state import Camp, Pledge, Report
from strategy.jis.rules.war.battle_context import BattleContext
from strategy.jis.rules.war.odds import estimate_attack, estimate_battle

from .games import SEEDS, game_of, moments_of
from .player import offers, seats

EVERYONE = {"fox", "owl", "elk", "hare", ""}  # the screen has no faction


def with_allies(world, keys):
    return {friend for key in keys for friend in [key, *world.factions[key].allies]}


def onlookers(world, square):
    battle = world.battles.get(square)
    if battle and battle.public:
        return EVERYONE
    return with_allies(world, [*world.occupants(square), *(battle.parties if battle else ())])


# Each plants one secret of `key` or at `square`, and returns who may know it beside the ORGA.


def treasury(world, key, square):
    world.factions[key].treasury["rare_plant"] = 777
    return {key}


def stance(world, key, square):
    faction = world.factions[key]
    faction.stance = "patrols" if faction.stance == "fortifications" else "fortifications"
    return {key}


def report(world, key, square):
    world.factions[key].reports[square] = Report(patrols=77, fortifications=0, turn=1)
    return with_allies(world, [key])


def patrol(world, key, square):
    world.factions[key].add_patrols(square, 1)
    return EVERYONE if world.settings.fog == "open" else onlookers(world, square)


def npc_patrol(world, key, square):
    world.factions["dead"].add_patrols(square, 1)
    return EVERYONE if world.factions["dead"].shown else onlookers(world, square)


def fortress(world, key, square):
    camp = world.factions["red"].camp
    camp.level += 1
    return EVERYONE if world.factions["red"].shown else onlookers(world, camp.at)


def new_force(world, key, square):
    world.add_faction("bandits", npc=True, units={square: {"patrol": 2}})
    if not world.camp_owner(square):
        world.factions["bandits"].camp = Camp(at=square, level=1)
    return onlookers(world, square)


def pledge(world, key, square):
    former = world.factions[key].pledge
    world.factions[key].pledge = Pledge.read({"from": "C1", "target": "C2", "patrols": 77, "leader": "hare"})
    return None if former else {"hare", *with_allies(world, [key])}


def story(world, key, square):
    world.messages["word"] = Message(text="Beware", to=key, sent="")
    world.missions["errand"] = Mission(text="Go", at=square, audience=[key])
    world.scenes["omen"] = Scene(title="The omen", present=[key])
    return {key}


def notes(world, key, square):
    world.notes.places[square] = world.notes.factions[key] = "A traitor"
    world.scenes["next"] = Scene(title="Not yet shown")
    return set()


SECRETS = [treasury, stance, report, patrol, npc_patrol, fortress, new_force, pledge, story, notes]


def options(view, by):
    """All that the rules tell a seat beyond the view itself."""
    told = [estimate_battle(BattleContext.on(view, at)) for at in view.battles]
    orders = [order for order in offers(view, by) if getattr(order, "specialisation", "farm") == "farm"]
    for order in orders:
        refusals = [str(refusal.message) for refusal in order.refusals(view)]
        told += [order.arguments(), refusals, order.price(view), [*map(str, order.warnings(view))]]
        if order.kind in ("move", "sail") and not refusals:
            told.append(estimate_attack(view, order.to, order.contingents(view)))
    return told


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_the_view_of_exactly_those_who_may_know_it(secret):
    random, kept = Random(secret.__name__), 0
    for seed in SEEDS:
        for number, world in enumerate(random.sample(moments_of(seed, 12), 5)):
            open_squares = [
                square for square in world.places.squares() if not world.terrain_at(square).impassable
            ]
            square = random.choice([*world.battles] * 8 + open_squares)
            other = world.clone()
            if (may_know := secret(other, random.choice(["fox", "owl", "elk"]), square)) is None:
                continue
            for seat in seats(world):
                one, two = view_for(world, seat), view_for(other, seat)
                differ = as_json(one.document()) != as_json(two.document())
                assert differ == seat.among(may_know), (seed, seat, square)
                kept += not differ
                if not differ and seat.faction and not number:
                    assert options(one, seat.faction) == options(two, seat.faction)
    assert kept


@pytest.mark.parametrize("seed", SEEDS)
def test_the_public_log_names_no_hidden_force_and_no_goods(seed):
    for played in game_of(seed):
        worlds = played.before, played.after
        on_screen = any(battle.public for world in worlds for battle in world.battles.values())
        hidden = [each.name for each in played.after.factions.values() if each.hidden and not on_screen]
        for line in (str(line.text) for line in played.context.lines if line.audience is None):
            assert not any(word in line for word in [*hidden, "florin", "iron", "wood", "leather"]), line
