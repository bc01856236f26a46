"""Registers the game with the table and the workshop."""

from pathlib import Path

from akeras.engine.text import say
from akeras.table.registry import GameConfig

from .rules.handbook import handbook
from .rules.labels import ROLES
from .rules.orders import ORDERS
from .rules.world import HaradWorld
from .storage import MAPPERS
from .ui.entry_preview import preview_of
from .ui.game_ui import HaradUI
from .workshop import HaradWorkshop

HARAD = GameConfig(
    key="harad",
    title=say("Les Cendres du Harad"),
    world=HaradWorld,
    orders=ORDERS,
    mappers=MAPPERS,
    ui=HaradUI(),
    roles=ROLES,
    trade_orders={"offer", "accept", "refuse", "carry", "convert", "set_toll", "waive_toll"},
    war_orders={
        *("recruit", "upgrade", "march", "cancel_march", "voyage", "embark", "disembark", "transship"),
        *("attack_at_sea", "waylay", "spy", "declare_war", "treaty", "grant_passage", "release", "execute"),
    },
    demos=[Path(__file__).with_name(name) for name in ("demo.yaml", "le-fond-du-jardin.yaml")],
    display_order=2,
    credit=("Les Cendres du Harad", say("the 2017 LARP of that name")),
    urls="strategy.harad.urls",
    handbook=handbook,
    entry_preview=preview_of,
    workshop=HaradWorkshop(),
)
