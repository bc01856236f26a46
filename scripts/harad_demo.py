"""Writes Harad's demo: a generated map, on which the rules then play the war's last turn.

Run it with `python -m scripts.harad_demo`. The orders below name places of this seed's map.
"""

from pathlib import Path
from typing import Any

import yaml

from akeras.engine.dice import AssumedDice
from akeras.engine.documents import Document, put
from akeras.engine.order_context import OrderContext
from strategy.harad.rules.orders import ORDERS
from strategy.harad.rules.world import HaradWorld
from strategy.harad.workshop.generator import generate
from strategy.harad.workshop.nations import Nation

SEED = 2
FILE = Path(__file__).parent.parent / "strategy" / "harad" / "demo.yaml"
HEADER = "# The demo, written by scripts/harad_demo.py: change that script, not this file.\n"
NATIONS = (
    Nation("rohan", "Rohan", "amber", home=(0.5, 0.1), capital="Edoras"),
    Nation("gondor", "Gondor", "wine", home=(0.56, 0.33), capital="Minas Tirith"),
    Nation("harondor", "Harondor", "lion_fur", home=(0.62, 0.55)),
    Nation("serpent", "Grand Serpent", "spices", home=(0.86, 0.66)),
    Nation("harad", "Harad Libre", "ivory", home=(0.68, 0.88)),
    Nation("harkienn", "Harkienn", "precious_wood", True, (0.25, 0.15), "Port-au-Havre"),
    Nation("nacre", "Côte de Nacre", "pearls", True, (0.42, 0.8)),
    Nation("khand", "Variag de Khand", "jade", home=(0.88, 0.25)),
)
STANDING = yaml.safe_load("""
rohan: {emblem: horse, colour: "#2e7046", allies: [gondor], enemies: [khand]}
gondor: {emblem: oak, colour: "#3d5a6c", enemies: [harondor, serpent, khand], wealth: 100}
harondor: {emblem: lion, colour: "#8a6400", allies: [serpent]}
serpent: {emblem: serpent, colour: "#9c1f24", allies: [khand], enemies: [harad], wealth: 100}
harad: {emblem: elephant, colour: "#b3451e", allies: [nacre]}
harkienn: {emblem: anchor, colour: "#1f6396", enemies: [nacre], wealth: 150}
nacre: {emblem: moon, colour: "#0d7175", wealth: 100}
khand: {emblem: wolf, colour: "#7a3f98"}
""")
# Taken from each capital's army.
FRONTS = yaml.safe_load("""
rohan: {selmont: {light_cavalry: 1, heavy_cavalry: 1, light_infantry: 3}}
gondor: {falwen: {light_infantry: 4, heavy_infantry: 2}, verdir: {light_cavalry: 1, heavy_cavalry: 1}}
harondor: {makesh: {light_infantry: 3, heavy_infantry: 1}, shadur: {light_infantry: 1}}
serpent: {qadur: {light_infantry: 2, heavy_infantry: 1, light_cavalry: 1}}
harad: {tamat: {light_infantry: 3, heavy_infantry: 1, heavy_cavalry: 1}}
nacre: {fahara: {light_infantry: 2, heavy_infantry: 1}}
harkienn: {norgond: {light_infantry: 2}}
khand: {dunmark: {light_infantry: 4, light_cavalry: 1}, marrond: {light_infantry: 2, heavy_cavalry: 1}}
""")
UNSEEN = {
    "gondor.units.falwen.scout": 1,
    "khand.units.dunmark.scout": 1,
    "serpent.units.ranwold.spy_network": 1,
}
PLAY = yaml.safe_load("""
- {by: gondor, order: offer, to: rohan, give: {wine: 1}, get: {amber: 1}, route: direct}
- {by: rohan, order: accept, from: gondor}
- {by: harad, order: offer, to: nacre, give: {ivory: 1}, get: {pearls: 1}, route: caravan}
- {by: nacre, order: accept, from: harad}
- {by: rohan, order: breed, at: halmark}
- {by: harondor, order: harness, at: suhir, good: food}
- {by: gondor, order: march, from: verdir, path: [wenwen, shadur], then: pillage}
- {by: khand, order: march, from: dunmark, path: [mellond], then: annex}
- {by: serpent, order: march, from: qadur, path: [zazir], then: annex}
- {by: harondor, order: recruit, at: makesh, unit: heavy_infantry}
- {by: orga, order: next_phase}
- {by: orga, order: next_phase}
- {by: orga, order: settle_battle, at: shadur, winner: gondor, losses: {harondor: {light_infantry: 1}},
   prisoners: 2}
- {by: orga, order: next_phase}
- {by: orga, order: next_phase}
- {by: khand, order: march, from: mellond, path: [selmont], then: pillage}
- {by: serpent, order: march, from: zazir, path: [tamat]}
- {by: harkienn, order: offer, to: gondor, give: {precious_wood: 1}, get: {iron: 3}, route: sea}
""")
NEWS = "Le Sud brûle. Le Gondor a passé la frontière du Harondor, et les Variags campent à Mellond."


def position() -> Document:
    campaign = generate(SEED, 100, NATIONS)
    for key, faction in campaign["factions"].items():
        faction |= STANDING[key]
        reserve = next(iter(faction["units"].values()))
        for place, units in FRONTS[key].items():
            faction["units"][place] = dict(units)
            for unit, count in units.items():
                reserve[unit] -= count
    for path, count in UNSEEN.items():
        put(campaign["factions"], path, count)
    campaign["messages"] = {"war": {"text": NEWS, "turn": 3}}
    return {"akeras": 1, "name": "Les Cendres du Harad", "rules": "harad", "table": {"turn": 2}, **campaign}


def played(world: HaradWorld, steps: list[dict[str, Any]]) -> HaradWorld:
    kinds = {order.kind: order for order in ORDERS}
    for step in steps:
        arguments = {name: value for name, value in step.items() if name != "order"}
        kinds[step["order"]].read(arguments).carry_out(world, OrderContext(AssumedDice()))
    return world


if __name__ == "__main__":
    document = played(HaradWorld.from_document(position()), PLAY).document()
    text = yaml.safe_dump(
        document, allow_unicode=True, sort_keys=False, default_flow_style=None, width=100_000
    )
    FILE.write_text(HEADER + text, encoding="utf-8")
