"""Seeded house rules for the random games: new goods, units, terrains and technologies, with any modifier."""

BASICS = ("crown", "food", "iron", "gold", "horse", "mana")
EFFECTS = ("production", "power", "power", "pace", "upkeep", "income", "recruits", "prisoners", "charge")
CONDITIONS = {
    "against": ("mounted", "infantry", "light_cavalry", "beast"),
    "side": ("attacker", "defender"),
    "terrain": ("normal", "fen"),
    "kind": ("city", "farmland"),
}


def random_house_rules(document, random):
    """The campaign under those rules, with some of its land and treasuries given over to them."""

    def amounts(most):
        return {good: random.randint(0, most) for good in random.sample(BASICS, random.randint(0, 2))}

    def modifiers():
        return [
            {
                "effect": random.choice(EFFECTS),
                "size": random.choice([-1, 1, 2]),
                "per": random.randint(1, 2),
                "when": {
                    name: random.choice(CONDITIONS[name])
                    for name in random.sample(list(CONDITIONS), random.randint(0, 1))
                },
            }
            for _ in range(random.randint(1, 3))
        ]

    def unit(**fields):
        rank = random.choice([None, 0, 3])
        return {"cost": amounts(3), "upkeep": amounts(2), "rank": rank, "modifiers": modifiers(), **fields}

    rules = {
        "goods": {
            "mana": {"converts_to": {"crown": 5}},
            "relic": {"tags": ["item"], "modifiers": modifiers()},
            "silk": {"tags": ["luxury"], "modifiers": modifiers()},
        },
        "units": {
            "beast": unit(tags=["mounted"], power=random.randint(0, 5), pace=random.randint(0, 2)),
            "militia": unit(like="light_infantry", upgrades_to=["beast", "rider"]),
            "rider": unit(like="scout", requires=["lore"], modifiers=[]),
            "longship": unit(like="galley", room=random.randint(0, 6)),
            "heavy_infantry": {"upkeep": amounts(2)},
        },
        "terrains": {
            "fen": {
                "closed_to": ["levy"],
                "slows": ["mounted"],
                "lost_on": random.randint(0, 2),
                "modifiers": modifiers(),
            }
        },
        "technologies": {
            "lore": {"cost": amounts(3), "modifiers": modifiers()},
            "craft": {"requires": ["lore"], "modifiers": modifiers()},
        },
        "orders": {
            kind: {"cost": {"crown": random.randint(0, 9)}} for kind in ("march", "recruit", "accept")
        },
        "numbers": {
            "battle_die": random.randint(2, 12),
            "slowed_pace": random.randint(1, 2),
            "lowest_tax": 0,
        },
    }
    factions = {
        key: fields | {"treasury": fields["treasury"] | {"mana": 4, random.choice(["relic", "silk"]): 1}}
        for key, fields in document["factions"].items()
    }
    territories = {
        key: land | {"terrain": "fen"} if land["kind"] == "wild" and random.random() < 0.4 else land
        for key, land in document["territories"].items()
    }
    return document | {"house_rules": rules, "factions": factions, "territories": territories}
