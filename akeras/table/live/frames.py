"""The frames that take a page from what it shows to what it should show. `live.js` applies them."""

import json
from collections.abc import Mapping

from django.utils import translation

from ..ui.rendering import Fragment, Rendering
from .patches import Patch, patch


class FrameMaker:
    """For one round of sending. Pages that need the same frame, or the same patch, share it."""

    def __init__(self) -> None:
        self._patches: dict[tuple[bytes, bytes], Patch | str] = {}

    def update(self, shown: Rendering, wanted: Rendering, *, refresh: bool = False) -> tuple[Rendering, str]:
        """What the page will then show, and the frame. `refresh` makes it ask for its open panel again."""
        slots = {
            name: self._patch(shown.slots[name], html) if name in shown.slots else html
            for name, html in wanted.slots.items()
            if shown.slots.get(name) != html
        }
        same = not slots and shown.trouble == wanted.trouble
        now = shown if same else Rendering({**shown.slots, **wanted.slots}, wanted.trouble)
        since = shown.version if shown.slots else None
        return now, _encoded(now.version, since, slots, trouble=now.trouble, refresh=refresh and not slots)

    def _patch(self, old: Fragment, new: Fragment) -> Patch | str:
        if (key := (old.digest, new.digest)) not in self._patches:
            self._patches[key] = patch(old, new)
        return self._patches[key]


def trouble_frame(shown: str, message: object, language: str) -> str:
    """A frame that leaves the page as it is, and says why it is out of date."""
    with translation.override(language):
        return _encoded(shown, None, {}, trouble=str(message))


def _encoded(version: str, since: str | None, slots: Mapping[str, object], **optional: object) -> str:
    frame: dict[str, object] = {"version": version, "since": since, "slots": slots}
    frame |= {name: value for name, value in optional.items() if value}
    return json.dumps(frame, ensure_ascii=False, separators=(",", ":"))
