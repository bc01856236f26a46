"""What a roster changes in a campaign: only what the sheet did not already say the last time.

Beside a faction's own fields, a roster's entry may hold `notes`.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from zlib import crc32

from akeras.engine.documents import Change, Document, leaves, put, value_at
from akeras.engine.order_context import key_for
from akeras.engine.text import Text

from .roster_columns import NOTES, name_key

Roster = Mapping[str, Document]


def remembered_line(path: str, value: object) -> str:
    """The campaign remembers each value of the sheet as such a line, and a long one by its checksum."""
    text = str(value)
    return f"{path}={text if len(text) <= 200 and text.isprintable() else crc32(text.encode())}"


def _remembered_lines(values: Document) -> set[str]:
    return {
        remembered_line(path, item)
        for path, value in values.items()
        for item in (value if isinstance(value, list) else [value])
    }


def _values(facts: Collection[str], path: str) -> set[str]:
    return {fact.partition("=")[2] for fact in facts if fact.startswith(f"{path}=")}


def remembered_in_journal(changes: Iterable[Change]) -> dict[str, list[str]]:
    """The values that earlier imports wrote, for a campaign that has no `notes.roster`."""
    written: dict[str, Document] = {}
    for change in changes:
        part, key, path = [*change.path.split(".", 2), "", ""][:3]
        if part == "factions" and change.after is not None:
            written.setdefault(key, {})[path] = change.after
    return {key: sorted(_remembered_lines(values)) for key, values in written.items()}


@dataclass
class RosterUpdate:
    """Applies a roster to a campaign file. A game extends it for columns that are not fields of a faction."""

    document: Document
    roster: Roster
    earlier: Mapping[str, list[str]] = field(default_factory=dict)  # from `remembered_in_journal`

    def __post_init__(self) -> None:
        self.factions: Document = self.document.setdefault("factions", {})
        self.remembered: dict[str, list[str]] = {
            **self.earlier,
            **(value_at(self.document, "notes.roster") or {}),
        }
        self.keys = self._match()

    def _match(self) -> dict[str, str]:
        """Each entry's key in the campaign: by the name that the sheet gave before, or by its name now."""
        last = {
            name_key(name): key for key, facts in self.remembered.items() for name in _values(facts, "name")
        }
        now = {name_key(faction["name"]): key for key, faction in self.factions.items()}
        keys: dict[str, str] = {}
        for known in ({name: key for name, key in last.items() if key in self.factions}, now, last):
            for key, entry in self.roster.items():
                if (found := known.get(name_key(entry["name"]))) and found not in keys.values():
                    keys.setdefault(key, found)
        for key, entry in self.roster.items():
            if key not in keys:
                # One that was typed in, then renamed, still has the key of its first name.
                renamed = key in self.factions and key not in self.remembered and key not in keys.values()
                taken = {*self.factions, *self.remembered, *keys.values()}
                keys[key] = key if renamed else key_for(name_key(entry["name"]), taken)
        return {key: keys[key] for key in self.roster}

    def was_dropped(self, key: str) -> bool:
        """It was on the sheet before, and the ORGA left it out or has removed it since."""
        return self.keys[key] in self.remembered and self.keys[key] not in self.factions

    def apply(self, left_out: Collection[str] = (), afresh: bool = False) -> None:
        """With `afresh`, every value of the sheet is written again, whatever play has made of it."""
        taken = {self.keys[key] for key in self.roster if key not in left_out}
        arrivals = taken - self.factions.keys()
        for key, entry in self.roster.items():
            own = self.keys[key]
            if own in taken:
                self._write(own, entry, taken, arrivals, afresh or own in arrivals)
            elif own not in self.factions:
                put(self.document, f"notes.roster.{own}", [remembered_line("name", entry["name"])])

    def _write(self, key: str, entry: Document, taken: set[str], arrivals: set[str], afresh: bool) -> None:
        faction = self.factions.setdefault(key, {"name": entry["name"]})
        last = set(self.remembered.get(key, ()))
        said = set() if afresh else last
        values = dict(leaves({name: value for name, value in entry.items() if name != "units"}))
        if "units" in entry:  # all the units are one value, as they are one cell
            values["units"] = entry["units"]
        if "allies" in values:
            # Nothing changes towards those who are not on the sheet, or are left out.
            mates = {self.keys[ally] for ally in entry["allies"]} & taken
            before = _values(said, "allies") & (taken - arrivals)
            ended = (taken if afresh else before) - mates
            faction["allies"] = sorted((set(faction.get("allies", ())) - ended) | (mates - before))
            values["allies"] = sorted(mates | (_values(last, "allies") - taken))
            if "group" not in values and (afresh or _values(said, "group")):
                faction.pop("group", None)
                values["group"] = []
        for path, value in values.items():
            if path == "allies" or value == []:
                continue
            if isinstance(value, list):
                before, held = _values(said, path), [] if afresh else value_at(faction, path) or []
                kept = [item for item in held if item in value or item not in before]
                put(faction, path, kept + [item for item in value if item not in before and item not in kept])
            elif remembered_line(path, value) not in said:
                self.set_value(key, path, value, _values(last, path))
        # An emptied cell changes nothing, so what it last held is still remembered.
        silent = {fact for fact in last if fact.partition("=")[0] not in values}
        put(self.document, f"notes.roster.{key}", sorted(_remembered_lines(values) | silent))

    def set_value(self, key: str, path: str, value: object, before: set[str]) -> None:
        faction = self.factions[key]
        if path == NOTES:
            # What the ORGA wrote there by hand stays.
            lines = (value_at(self.document, f"notes.factions.{key}") or "").splitlines()
            if _values([remembered_line(path, "\n".join(lines))], path) == before:
                lines = []
            kept = [line for line in lines if not _values([remembered_line(path, line)], path) <= before]
            text = "\n".join([*kept, *(line for line in str(value).splitlines() if line not in kept)])
            put(self.document, f"notes.factions.{key}", text)
        elif path != "name" or name_key(str(value)) == name_key(faction["name"]):
            put(faction, path, value)

    def place_units(self) -> list[Text]:
        """Runs last, once each faction has a place on the map. Returns remarks for the ORGA."""
        return []
