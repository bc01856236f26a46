"""The game that is played on a battlefield."""

from pathlib import Path

from akeras.engine.text import say
from akeras.table.rulesets import Ruleset

from .empire.computer import computers_order
from .empire.handbook import handbook
from .empire.orders import ORDERS
from .empire.world import EmpireWorld
from .faces import EmpireFaces
from .storage import SHELVES

EMPIRE = Ruleset(
    key="empire",
    title=say("Tactique (Empire)"),
    world=EmpireWorld,
    orders=ORDERS,
    shelves=SHELVES,
    faces=EmpireFaces(),
    demo=Path(__file__).with_name("demo.yaml"),
    handbook=handbook,
    open_board=True,
    requires_real_dice=lambda world: world.settings.approve_battle_orders,
    computer=computers_order,
)
