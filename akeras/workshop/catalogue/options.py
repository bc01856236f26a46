"""A campaign's options, which are shared with its house rules."""

from akeras.engine.documents import Document, differences
from akeras.engine.schema import coerce_to_type
from akeras.engine.wording import changes_in_words
from akeras.engine.world import AnyWorld

from ..base import AnyDraft

# The parts of a campaign file that hold them.
OPTIONS = ("settings", "figures")


def options_in(file: Document) -> Document:
    return {name: file[name] for name in OPTIONS if file.get(name) is not None}


def take_options(draft: AnyDraft, file: Document, replacing: bool) -> None:
    """A file with no options leaves the campaign's as they are."""
    kind = type(draft.world)
    for name, incoming in coerce_to_type(kind, options_in(file), draft.world.catalogue).items():
        adding = not replacing and isinstance(incoming, dict)
        draft.document[name] = draft.part(name) | incoming if adding else incoming


def option_changes(before: AnyWorld, after: AnyWorld) -> list[object]:
    """In words, each with both its values, be they the game's own."""
    old, new = (options_in(world.model_dump(mode="json")) for world in (before, after))
    return [changes_in_words(after, [change]) for change in differences(old, new)]
