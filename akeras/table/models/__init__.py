from .campaigns import Backdrop, Campaign, CampaignRow, Faction, FactionRow, HouseRule
from .gazettes import GazetteEdit
from .journal import Entry, Event
from .orders import Declaration, Status
from .seats import Seat
from .story import FactionNote, Mark, Message, Mission, Picture, PlaceNote, RosterRecord, Scene

__all__ = [
    "Backdrop",
    "Campaign",
    "CampaignRow",
    "Declaration",
    "Entry",
    "Event",
    "Faction",
    "FactionNote",
    "FactionRow",
    "GazetteEdit",
    "HouseRule",
    "Mark",
    "Message",
    "Mission",
    "Picture",
    "PlaceNote",
    "RosterRecord",
    "Scene",
    "Seat",
    "Status",
]
