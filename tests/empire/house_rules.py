"""Seeded random house rules for Tactique."""

from random import Random

from battles.empire.rules.catalogue import rulebook

KINDS = ("golem", "wyvern", "ballista")
SYMBOLS = "SRM"


def _modifiers(random):
    conditions = {
        "unit": ["infantry", "cavalry", "monster", "golem"],
        "terrain": ["wood", "open", "land_S"],
        "against": ["infantry", "artillery", "monster"],
        "side": ["attacker", "defender"],
        "distance": ["melee", "ranged"],
        "height": ["above", "below"],
    }
    for effect in random.sample(["dice", "enemy_dice", "pace", "support", "flags"], random.randint(0, 3)):
        names = random.sample(list(conditions)[: 2 if effect == "pace" else None], random.randint(0, 1))
        when = {name: random.choice(conditions[name]) for name in names}
        yield {"effect": effect, "size": random.choice([-2, -1, 1, 2]), "when": when}


def random_rules(seed):
    random = Random(seed)
    units = {
        kind: {
            "tags": [type_, "monster"],
            **{name: random.randint(1, 4) for name in ("elements", "move", "dice", "range")},
            "modifiers": list(_modifiers(random)),
        }
        for kind, type_ in zip(KINDS, ("infantry", "cavalry", "artillery"), strict=True)
    }
    terrains = {
        f"land_{symbol}": {
            "symbol": symbol,
            "extra_cost": random.randint(0, 2),
            "closed_to": random.sample(["cavalry", "artillery", "golem"], random.randint(0, 1)),
            **{name: random.random() < 0.4 for name in ("ends_move", "blocks_sight", "high_ground")},
            "modifiers": list(_modifiers(random)),
        }
        for symbol in SYMBOLS
    }
    prices = [{}, {"command_points": 1}, {"powder": 1}]
    numbers = ("friends_for_support", "supported_flags", "flag_rows", "cavalry_flag_rows")
    return {
        "units": units,
        "terrains": terrains,
        "goods": {"powder": {}, "relic": {"modifiers": list(_modifiers(random))}},
        "orders": {key: {"cost": random.choice(prices)} for key in random.sample(list(rulebook().orders), 6)},
        "numbers": {name: random.randint(0, 3) for name in random.sample(numbers, 2)},
    }


def under_random_rules(document, seed, rows):
    """The same battle with new units in its ranks, and new terrains on these empty rows."""
    random, rules = Random(seed), random_rules(seed)
    grid = [list(row) for row in document["grid"].split()]
    for row in rows:
        for column in random.sample(range(len(grid[row])), 3):
            grid[row][column] = random.choice(SYMBOLS)
    factions = {}
    for key, side in document["factions"].items():
        changed = zip(random.sample(list(side["units"]), len(KINDS)), KINDS, strict=True)
        units = side["units"] | {at: {kind: rules["units"][kind]["elements"]} for at, kind in changed}
        factions[key] = side | {"units": units, "treasury": {"powder": 30, "relic": random.randint(0, 1)}}
    return document | {"house_rules": rules, "grid": "\n".join(map("".join, grid)), "factions": factions}
