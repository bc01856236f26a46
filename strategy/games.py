"""The games that are played on a campaign map."""

from pathlib import Path

from akeras.engine.text import say
from akeras.table.rulesets import Ruleset

from .faces.jis import JisFaces
from .rules.jis.orders import ORDERS
from .rules.jis.world import JisWorld
from .storage import jis

DEMOS = Path(__file__).parent / "demos"

JIS = Ruleset(
    key="jis",
    title=say("Akéras JIS"),
    world=JisWorld,
    orders=ORDERS,
    shelves=jis.SHELVES,
    faces=JisFaces(),
    demo=DEMOS / "gardelance.yaml",
)

GAMES = (JIS,)
