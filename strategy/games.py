"""The games that are played on a campaign map."""

from pathlib import Path

from akeras.engine.text import say
from akeras.table.rulesets import Ruleset

from .faces.harad import HaradFaces
from .faces.jis import JisFaces
from .rules.harad import orders as harad_orders
from .rules.harad.glossary import ROLES
from .rules.harad.handbook import handbook as harad_handbook
from .rules.harad.world import HaradWorld
from .rules.jis.handbook import handbook as jis_handbook
from .rules.jis.orders import ORDERS
from .rules.jis.world import JisWorld
from .storage import harad, jis

DEMOS = Path(__file__).parent / "demos"

JIS = Ruleset(
    key="jis",
    title=say("Akéras JIS"),
    world=JisWorld,
    orders=ORDERS,
    shelves=jis.SHELVES,
    faces=JisFaces(),
    demo=DEMOS / "gardelance.yaml",
    handbook=jis_handbook,
)

HARAD = Ruleset(
    key="harad",
    title=say("Les Cendres du Harad"),
    world=HaradWorld,
    orders=harad_orders.ORDERS,
    shelves=harad.SHELVES,
    faces=HaradFaces(),
    roles=ROLES,
    demo=DEMOS / "harad.yaml",
    handbook=harad_handbook,
)

GAMES = (JIS, HARAD)
