"""Registers Tactique with the table and the workshop."""

from pathlib import Path

from akeras.engine.text import say
from akeras.table.registry import GameConfig

from .rules.computer import computer_order
from .rules.handbook import handbook
from .rules.orders import ORDERS
from .rules.world import EmpireWorld
from .storage import MAPPERS
from .ui.entry_preview import preview_of
from .ui.game_ui import EmpireUI
from .workshop import EmpireWorkshop

EMPIRE = GameConfig(
    key="empire",
    title=say("Tactique (Empire)"),
    world=EmpireWorld,
    orders=ORDERS,
    mappers=MAPPERS,
    ui=EmpireUI(),
    demos=[Path(__file__).with_name("demo.yaml")],
    display_order=3,
    credit=("Tactique", "Stéphane Theillaumas"),
    urls="battles.empire.urls",
    practice_label=say("Learn Tactique against the computer"),
    handbook=handbook,
    entry_preview=preview_of,
    workshop=EmpireWorkshop(),
    open_board=True,
    requires_real_dice=lambda world: world.settings.approve_battle_orders,
    computer=computer_order,
)
