"""The edits that every game offers."""

from ..catalogue.edits import ChangeEntry, ClearSection
from .amend import Amend
from .factions import AddFactions, PlaceFactions, RemoveFaction

COMMON_EDITS = (Amend, AddFactions, RemoveFaction, PlaceFactions, ClearSection, ChangeEntry)
