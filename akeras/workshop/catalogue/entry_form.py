"""The form of one entry: what was typed, what it would change, and what is wrong with it."""

import string
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from anyascii import anyascii

from akeras.engine.catalogue.entries import LANGUAGES, Counted, Entry
from akeras.engine.catalogue.overlay import NOT_COPIED, RESERVED
from akeras.engine.catalogue.story_entries import Action, Event, ScoreRule
from akeras.engine.catalogue.values import checked, default_of, depends_on, fields_of, values_of
from akeras.engine.catalogue_wording import label_of, value_in_words
from akeras.engine.documents import HOUSE_RULES, Document
from akeras.engine.order_context import key_for
from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain
from akeras.engine.text import say
from akeras.engine.wording import problem_in_words
from akeras.engine.world import AnyWorld

from ..base import AnyDraft
from .changing import NO_ENTRY, in_rulebook, rule_of, set_house_rules, smallest_rule, with_rules
from .controls import Control, ControlMaker
from .reading import FormReader, without_blanks
from .shapes import first_values, holds_records, shape_of

CHANGED_MEANWHILE = say("Someone else has just changed this to: {value}. Save again to replace it.")
REMOVED_MEANWHILE = say("Someone else has just removed this entry. Save again to bring it back.")
SYMBOLS = string.ascii_uppercase + string.digits + "".join(map(chr, range(0x410, 0x430)))
# The order of the controls that say what an entry does: small ones first.
_SHAPES = ("look", "colour", "number", "choice", "text", "mapping", "list", "tick", "tags")
# What an action or an event does. Its other fields say when and by whom.
_DEEDS = ("cost", "target", "range", "effects", "roll")


@dataclass
class EntryForm:
    draft: AnyDraft
    section: str
    key: str  # blank for a new entry
    like: str | None
    # The entry as it was when the form was opened. Only the fields that differ from it are saved.
    opened: Document
    values: Document
    errors: dict[str, object] = field(default_factory=dict)  # by dotted path; "" is the whole form

    @classmethod
    def open(cls, draft: AnyDraft, section: str, key: str = "", like: str = "") -> "EntryForm":
        world, catalogue = draft.world, draft.world.catalogue
        if (key or like) and (key or like) not in catalogue.section(section):
            raise Malformed(NO_ENTRY)
        if key:
            values = values_of(catalogue.section(section)[key])
            return cls(draft, section, key, rule_of(world, (section, key)).get("like"), values, values)
        values = first_values(world, catalogue.entry_type(section, ""))
        if like:
            copied = values_of(catalogue.section(section)[like])
            values |= {name: value for name, value in copied.items() if name not in NOT_COPIED}
        return cls(draft, section, "", like or None, {}, values)

    def read(self, reader: FormReader) -> None:
        self.values = {name: reader.read(name, self.kind.annotations()[name]) for name in self.fields}

    @property
    def world(self) -> AnyWorld:
        world: AnyWorld = self.draft.world
        return world

    @property
    def kind(self) -> type[Entry]:
        return self.world.catalogue.entry_type(self.section, self.key)

    @property
    def usual_icon(self) -> str:
        return self.kind.default_icon

    @property
    def fields(self) -> list[str]:
        return [name for name in fields_of(self.kind) if name not in ("key", "like")]

    @property
    def closed(self) -> bool:
        return self.world.catalogue.sections()[self.section].closed

    @property
    def current(self) -> Entry | None:
        return self.world.catalogue.section(self.section).get(self.key)

    @property
    def origin(self) -> Entry | None:
        return self.world.catalogue.section(self.section).get(self.like or "")

    @property
    def name(self) -> str:
        """In English if there is one, since the rulebook's keys are."""
        names = self.values.get("name") or {}
        return str(names.get("en") or next(iter(names.values()), ""))

    @cached_property
    def saved_key(self) -> str:
        if self.key:
            return self.key
        catalogue = self.world.catalogue
        taken = {
            *RESERVED,
            *self.world.resources,
            *self.world.unit_kinds,
            *(key for _, key in catalogue.removed),
        }
        taken |= {name for _, entry in catalogue.entries() for name in entry.key_and_tags}
        taken |= {*self.values.get("tags", ()), *getattr(self.kind, "known_tags", ())}
        return key_for(self.name if any(map(str.isalnum, self.name)) else self.section, taken)

    @property
    def free_symbol(self) -> str:
        """A letter of its name if one is free. Those of the rulebook are left to it."""
        catalogues = (self.world.catalogue, self.world.house_rules.edition.catalogue)
        entries = [entry for each in catalogues for entry in each.section(self.section).values()]
        taken = {getattr(entry, "symbol", "").upper() for entry in entries}
        letters = [letter for letter in anyascii(self.name).upper() if letter.isalpha()]
        return next((symbol for symbol in [*letters, *SYMBOLS] if symbol not in taken), "")

    def apply(self, saving: bool) -> AnyWorld | None:
        """Changes the draft and returns its world, or fills in `errors`. Only a save needs a name."""
        values = self._checked()
        if saving and not self.errors:
            self._check_name(values)
            self._check_conflicts(values)
        if self.errors:
            return None
        if self.current:
            now = values_of(self.current)
            values |= {name: now[name] for name in values if self._untouched(name, values)}
        address = (self.section, self.saved_key)
        try:
            rule = smallest_rule(self.world, address, self.like if self.origin else None, values)
            return set_house_rules(self.draft, with_rules(self.draft, {address: rule}))
        except Malformed as problem:
            prefix = f"{HOUSE_RULES}.{self.section}.{self.saved_key}."
            if problem.place.startswith(prefix):
                self.errors[problem.place.removeprefix(prefix)] = problem.problem
            else:
                self.errors[""] = problem_in_words(self.world, problem)
            return None

    def _untouched(self, name: str, values: Document) -> bool:
        return name in self.opened and values[name] == self.opened[name]

    def _checked(self) -> Document:
        typed = without_blanks(self.values)
        if "symbol" in self.fields:
            typed.setdefault("symbol", getattr(self.current, "symbol", None) or self.free_symbol)
        if typed.get("plural") and len(set(typed.get("name", {}).values())) > 1:
            typed["plural"] = {code: typed["plural"].get(code, typed["name"][code]) for code in LANGUAGES}
        values = {}
        for name in self.fields:
            try:
                if name not in typed and default_of(self.kind, name) is not None:
                    raise Malformed(say("This is missing."))
                values[name] = checked(self.kind, name, typed.get(name))
            except Malformed as problem:
                self.errors[f"{name}.{problem.place}".rstrip(".")] = problem.problem
            else:
                if values[name] is None and fields_of(self.kind)[name].is_required():
                    self.errors[name] = say("This is missing.")
        return values

    def _check_name(self, values: Document) -> None:
        if self._untouched("name", values):
            return
        others = [
            entry for key, entry in self.world.catalogue.section(self.section).items() if key != self.key
        ]
        names = {(code, plain(text) or text) for entry in others for code, text in entry.name.items()}
        if not values["name"]:
            self.errors["name"] = say("Give it a name.")
        elif any((code, plain(text) or text) in names for code, text in values["name"].items()):
            self.errors["name"] = say("Another entry already has this name.")

    def _check_conflicts(self, values: Document) -> None:
        """Each conflict is told once. `opened` then moves on, so that a second save is deliberate."""
        if not self.current:
            if self.opened:
                self.errors[""], self.opened = REMOVED_MEANWHILE, {}
            return
        for name, now in values_of(self.current).items():
            if not self._untouched(name, values) and now not in (self.opened.get(name), values[name]):
                self.errors[name] = CHANGED_MEANWHILE(value=self._in_words(name, now))
                self.opened = {**self.opened, name: now}

    def _in_words(self, name: str, value: Any) -> object:
        return value_in_words(self.world, self.kind.annotations()[name], value)

    def controls(self) -> dict[str, Control]:
        """By field, with each error on the innermost control that its path leads to."""
        maker = ControlMaker(self.draft.workshop, self.world, self.section, self.values)
        controls = {
            name: maker.make(
                name,
                label_of(self.world, name),
                self.kind.annotations()[name],
                self.values.get(name),
                fields_of(self.kind)[name].default is not None,
            )
            for name in self.fields
        }
        printed = in_rulebook(self.world, (self.section, self.key))
        for name, value in values_of(printed).items() if printed else ():
            if controls[name].shape not in ("icon", "colour") and not self._equals(name, value):
                rulebook = self.world.house_rules.edition.catalogue
                controls[name].rulebook = value_in_words(
                    self.world, self.kind.annotations()[name], value, rulebook
                )
        for path, error in list(self.errors.items()):
            if (control := controls.get(path.partition(".")[0])) and (part := control.innermost(path)):
                part.error = error
            else:
                self.errors.setdefault("", error)
        return controls

    def _equals(self, name: str, value: Any) -> bool:
        try:
            return bool(checked(self.kind, name, without_blanks(self.values.get(name))) == value)
        except Malformed:
            return False

    def layout(self) -> Document:
        """The controls in the groups that the page shows."""
        controls = self.controls()
        tale = [controls.pop(name) for name in ("text", "picture") if issubclass(self.kind, Event)]
        plural = [controls.pop("plural")] if issubclass(self.kind, Counted) else []
        names = [name for name, control in controls.items() if control.shape == "names" and name != "name"]
        rare = [*names, "text", "symbol", "hidden", *(["icon"] if self.closed or "look" in controls else [])]
        if self.closed:
            del controls["hidden"]
        if not getattr(self.kind, "known_tags", None):
            rare.append("tags")
        more = [controls.pop(name) for name in rare if name in controls]
        naming = [controls.pop("name"), *plural, *tale, *filter(None, [controls.pop("icon", None)])]
        rules, limits = sorted(controls.values(), key=self._rank), []
        if issubclass(self.kind, Action | Event):
            if self.values.get("target") != "place" and self.values.get("range") is None:
                controls.pop("range", None)
            limits = [control for control in rules if control.name not in _DEEDS]
            rules = [controls[name] for name in _DEEDS if name in controls]
        elif issubclass(self.kind, ScoreRule):
            # A game may label `per` for its modifiers, where it is the size of a group.
            controls["per"].label = say("For each")
            rules = [controls["points"], controls["per"]]
        return {
            "naming": naming,
            "limits": limits,
            "more": more,
            "more_is_open": any(part.error for each in more for part in each.with_parts()),
            "rules": rules,
        }

    def _rank(self, control: Control) -> tuple[int, int]:
        """Lists of records come last. A figure that serves another field comes just after that one."""
        types = self.kind.annotations()
        if control.shape not in _SHAPES or holds_records(types[control.name]):
            return len(_SHAPES), 0
        if control.shape == "number" and (others := depends_on(self.kind, control.name)):
            return _SHAPES.index(shape_of(types[others[0]])), 1
        return _SHAPES.index(control.shape), 0
