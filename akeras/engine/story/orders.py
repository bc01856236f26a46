"""The orders that every game has."""

from ..orders import AnyOrder
from .corrections import Correct, MovePieces
from .messages import Announce, MarkPlace, Note
from .missions import CompleteMission, DismissClaims, DropMission, SetMission
from .requests import Request
from .scenes import CloseScene, Curtain, DropScene, OpenScene, PrepareScene
from .secrets import Reveal

STORY_ORDERS: tuple[type[AnyOrder], ...] = (
    PrepareScene, OpenScene, CloseScene, DropScene, Curtain,
    SetMission, CompleteMission, DismissClaims, DropMission,
    Announce, Note, MarkPlace, Correct, MovePieces, Request, Reveal,
)  # fmt: skip
