"""What the editor offers for a list of effects: the kinds that can be added, and whom they can reach."""

from collections.abc import Iterator
from typing import Any, get_args

from akeras.engine.catalogue.effects import REVEALABLE, Effect
from akeras.engine.catalogue_wording import label_of
from akeras.engine.documents import Document
from akeras.engine.schema import unwrap
from akeras.engine.text import say
from akeras.engine.world import AnyWorld

from .shapes import Options, first_value, options_of, shape_of

# The value of the choice that unfolds the list of factions.
SOME_FACTIONS = "some"
# Where effects have a target: in an action, and in the answer to a request that names a place.
WITH_A_TARGET = ("actions", "request")
_GROUPS = {
    "goods": say("Give or remove"),
    "units": say("Add or remove units"),
    "take": say("Take from the target"),
}


def effect_options(world: AnyWorld, effect: type[Effect], section: str) -> Iterator[tuple[object, Options]]:
    """Groups of options. One that names a good, a unit or a secret is `kind.key`, so one choice adds it."""
    left_out = {"to", "reveal", *(() if section in WITH_A_TARGET else ("take", "report"))}
    kinds = {name: kind for name, kind in effect.annotations().items() if name not in left_out}
    yield "", [(name, label_of(world, name)) for name, kind in kinds.items() if shape_of(kind) != "mapping"]
    for name in (name for name in _GROUPS if name in kinds):
        keys = options_of(world, get_args(unwrap(kinds[name])[0])[0])
        yield _GROUPS[name], [(f"{name}.{key}", label) for key, label in keys]
    if secrets := secret_options(world):
        yield label_of(world, "reveal"), [(f"reveal.{key}", label) for key, label in secrets]


def secret_options(world: AnyWorld) -> Options:
    entries = world.catalogue.entries()
    return [(entry.key, entry.title) for section, entry in entries if entry.hidden and section in REVEALABLE]


def new_effect(world: AnyWorld, effect: type[Effect], what: str) -> Document:
    name, _, key = what.partition(".")
    if not (kind := effect.annotations().get(name)):
        return {}
    if key:
        return {name: {key: 1} if shape_of(kind) == "mapping" else key}
    value: Any = first_value(world, kind)
    return {name: value | {"turns": 1} if name == "modifier" else value}


def recipient_options(section: str, effect: Document) -> Options:
    """The blank one is whom the effect reaches when it names nobody."""
    everyone, some = say("Everyone"), (SOME_FACTIONS, say("Some factions…"))
    if section == "events":
        return [("", everyone), some]
    if "take" in effect:
        return [("", say("The target")), ("all", everyone), some]
    usual = say("The actor") if section == "actions" else say("The faction concerned")
    target = [("target", say("The target"))] if section in WITH_A_TARGET else []
    return [("", usual), *target, ("all", everyone), some]
