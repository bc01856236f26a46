from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Block:
    """A table on a sheet. The first cell of each row heads it."""

    title: object
    rows: Sequence[Sequence[object]]
    header: Sequence[object] = ()
    # Blank columns, in which to go on with a pencil.
    spare: int = 0

    @property
    def blanks(self) -> range:
        return range(self.spare)
