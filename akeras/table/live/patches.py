"""A fragment told as its difference from the one before. `live.js` applies it.

A fragment is cut into pieces before each `<` and `{`: at each tag, and at each object of embedded JSON.
A patch is a list of new text, and of `[start, count]` for runs of pieces that the old fragment already has.
"""

import re
from itertools import pairwise, takewhile
from operator import eq

Patch = list[str | list[int]]
PIECE = re.compile(r"[<{][^<{]*|[^<{]+")
# What `[123,45],` and the quotes beside it cost in a frame.
SHORTEST_RUN = 12


def patch(old: str, new: str) -> Patch | str:
    """The new fragment itself, when nothing of the old one is worth keeping."""
    before, after = PIECE.findall(old), PIECE.findall(new)
    # Where each piece stood, and each pair of pieces: a lone `</li>` says little about what follows.
    starts: dict[object, int] = dict(zip(before, range(len(before)), strict=True))
    starts.update(zip(pairwise(before), range(len(before)), strict=False))
    steps: Patch = []
    index = expected = 0
    while index < len(after):
        piece, pair = after[index], tuple(after[index : index + 2])
        candidates = {expected, starts.get(pair, expected), starts.get(piece, expected)}
        count, start = max((_run_length(before, start, after, index), start) for start in candidates)
        if count > SHORTEST_RUN or sum(map(len, after[index : index + count])) > SHORTEST_RUN:
            steps.append([start, count])
            index, expected = index + count, start + count
            continue
        if steps and isinstance(steps[-1], str):
            steps[-1] += piece
        else:
            steps.append(piece)
        index, expected = index + 1, expected + 1
    return new if steps in ([], [new]) else steps


def _run_length(before: list[str], start: int, after: list[str], index: int) -> int:
    if start >= len(before) or before[start] != after[index]:
        return 0
    old = map(before.__getitem__, range(start, len(before)))
    new = map(after.__getitem__, range(index, len(after)))
    return sum(takewhile(bool, map(eq, old, new)))
