"""Registers the game with the table and the workshop."""

from pathlib import Path

from akeras.engine.text import say
from akeras.table.registry import GameConfig

from .rules.handbook import handbook
from .rules.orders import ORDERS
from .rules.world import JisWorld
from .storage import MAPPERS
from .ui.entry_preview import preview_of
from .ui.game_ui import JisUI
from .workshop import JisWorkshop

JIS = GameConfig(
    key="jis",
    title=say("Akéras JIS"),
    world=JisWorld,
    orders=ORDERS,
    mappers=MAPPERS,
    ui=JisUI(),
    trade_orders={"give", "tax"},
    war_orders={
        *("move", "sail", "probe", "train", "fortify", "pledge", "unpledge", "fight", "stance"),
        *("choose_losses", "share_losses", "pillage", "truce", "retreat", "let_go", "parting_roll"),
        *("withdraw", "ally", "decline_alliance", "break_alliance"),
    },
    demos=[Path(__file__).with_name("demo.yaml")],
    display_order=1,
    credit=("Jeu d’influence stratégique", "Les Chroniques d’Akéras"),
    handbook=handbook,
    entry_preview=preview_of,
    workshop=JisWorkshop(),
)
