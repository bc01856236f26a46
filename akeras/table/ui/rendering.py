"""A page's fragments, and the version that names them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256
from typing import Self


class Fragment(str):
    """A slot's HTML."""

    @classmethod
    def of(cls, html: str) -> Self:
        # A browser reads a carriage return as a line feed, and must hold the very same text.
        return cls(html.replace("\r", ""))

    @cached_property
    def digest(self) -> bytes:
        return sha256(self.encode()).digest()


@dataclass(frozen=True)
class Rendering:
    slots: Mapping[str, Fragment] = field(default_factory=dict)
    trouble: str = ""  # why some slots are missing

    @cached_property
    def version(self) -> str:
        """Made from the fragments alone: a counter would tell a seat that something hidden has happened."""
        return sha256(b"".join(self.slots[name].digest for name in sorted(self.slots))).hexdigest()[:16]

    def __or__(self, other: "Rendering") -> "Rendering":
        return Rendering({**self.slots, **other.slots}, self.trouble or other.trouble)
