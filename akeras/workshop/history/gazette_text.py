"""A gazette's blocks, and the plain text in which an ORGA edits them."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from akeras.engine.news import NewsKind

from .stories import Story

MOST_HEADLINES = 3
MARKS = {"headline": "! ", "heading": "# ", "paragraph": ""}
_MARKED = re.compile(r"^([!#].*)$", re.MULTILINE)


class Block(NamedTuple):
    kind: Literal["headline", "heading", "paragraph"]
    text: str


def _rank(story: Story) -> int:
    """An ORGA's event is not crowded out by a busy turn's treaties."""
    if story.kind == NewsKind.EVENT:
        return NewsKind.FALL.rank
    return story.kind.rank if story.kind else 0


def headlines_of(stories: Iterable[Story]) -> list[Block]:
    ranked = sorted((each for each in stories if each.headline), key=_rank)
    titles = dict.fromkeys(str(each.headline) for each in ranked)
    return [Block("headline", title) for title in titles][:MOST_HEADLINES]


def body_of(stories: Iterable[Story]) -> list[Block]:
    blocks = []
    for section, told in groupby(stories, key=lambda story: str(story.section)):
        blocks += [Block("heading", section), *(Block("paragraph", tidy(str(each.text))) for each in told)]
    return blocks


def tidy(typed: str) -> str:
    return "\n".join(line.strip() for line in typed.strip().splitlines())


def as_text(blocks: Sequence[Block]) -> str:
    """A blank line between blocks, except among headlines and under a heading."""
    text = ""
    for before, block in zip([None, *blocks], blocks, strict=False):
        is_close = before and (before.kind == "heading" or before.kind == block.kind == "headline")
        text += ("\n" if is_close else "\n\n") + MARKS[block.kind] + block.text
    return text.strip()


def from_text(text: str) -> list[Block]:
    blocks = []
    for part in _MARKED.split(tidy(text)):
        if part.startswith(("!", "#")):
            blocks.append(Block("headline" if part[0] == "!" else "heading", part.lstrip(part[0]).strip()))
        else:
            blocks += [Block("paragraph", each.strip()) for each in part.split("\n\n")]
    return [block for block in blocks if block.text]


def without(text: str, passages: Iterable[str]) -> list[Block]:
    """Leaves out the passages that stand whole on their own lines, and the headings that they leave bare."""
    gone = "\0"  # no form lets it through
    for passage in filter(None, passages):
        text = re.sub(f"^{re.escape(passage)}$", f"\n{gone}\n", text, count=1, flags=re.MULTILINE)
    sections: list[list[Block]] = [[]]
    for block in from_text(text):
        if block.kind == "heading":
            sections.append([])
        sections[-1].append(block)
    kept = []
    for section in sections:
        left = [block for block in section if block.text != gone]
        if left == section or any(block.kind != "heading" for block in left):
            kept += left
    return kept
