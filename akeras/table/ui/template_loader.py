"""Loads the project's templates without their indentation, so that layout costs nothing in a page or a frame.

This runs once, on a template's source, and so never meets what users typed. Whitespace goes from beside a
block's tags, from just inside any element and from both ends of a template. The rest stays, as one space.
Line breaks follow the elements and not the layout.
"""

import re
from itertools import takewhile

from django.template import Origin
from django.template.loaders import filesystem

# Elements that begin a line of the output.
LINE_STARTS = "article|details|div|fieldset|form|g|h[1-6]|li|ol|p|path|rect|section|summary|table|tr|ul"
# Elements beside whose tags a browser shows no whitespace.
BLOCKS = (
    f"{LINE_STARTS}|aside|body|br|caption|dd|dialog|dl|dt|figcaption|figure|footer|head|header|html|legend|link"
    "|main|meta|nav|optgroup|option|tbody|td|tfoot|th|thead|title"
    "|circle|clipPath|defs|ellipse|image|line|marker|mask|pattern|polygon|polyline|stop|text|use"
)
DJANGO = r"\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}"
QUOTED = rf'"(?:{DJANGO}|[^"])*+"'
HTML_TAG = rf"</?[a-zA-Z](?:{DJANGO}|{QUOTED}|[^>])*+>"
VERBATIM = (
    r"\{% blocktranslate[\s\S]*?\{% endblocktranslate %\}"
    r"|<(?:pre|script|textarea)\b[\s\S]*?</(?:pre|script|textarea)>"
)
SPACE = r"[ \t\n]+"

TOKEN = re.compile(rf"{VERBATIM}|{DJANGO}|{HTML_TAG}|{SPACE}|[^<{{ \t\n]+|.")
TAG_PART = re.compile(rf"{DJANGO}|{QUOTED}|{SPACE}|/?>|[^{{\" \t\n/>]+|.")
PRINTS_NOTHING = re.compile(r"\{#|\{% (?:(?:end)?(?:if|for|with)|elif|else|empty|load|.* as \w+ %\})(?!\w)")
STARTS_LINE = re.compile(rf"<(?:{LINE_STARTS})\b|</[ou]l>|\{{% (?:each|log) ")
NO_SPACE_BEFORE = re.compile(rf"</|<(?:{BLOCKS})\b|\{{% (?:end)?partialdef|$")
NO_SPACE_AFTER = re.compile(rf"<(?!img|input|textarea)\w|</(?:{BLOCKS})\b|\{{% (?:end)?partialdef|$")
IS_BLOCK = re.compile(rf"</?(?:{BLOCKS})\b|\{{% (?:end)?partialdef|$")
# What follows one of these is reached only through it, and what precedes one of those leads only to it.
OPENS = re.compile(r"\{#|\{% (?:if|with) ")
CLOSES = re.compile(r"\{#|\{% end(?:if|with) ")


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return compact(super().get_contents(origin))


def compact(source: str) -> str:
    """The template with only the whitespace that can show."""
    output: list[str] = []
    gap: list[str] = []
    previous = ""
    for token in [*TOKEN.findall(source), ""]:
        if _is_space(token) or PRINTS_NOTHING.match(token):
            gap.append(token)
            continue
        output += _compact_gap(previous, gap, token)
        if STARTS_LINE.match(token):
            output.append("\n")
        output.append(_compact_tag(token) if re.fullmatch(HTML_TAG, token) else token)
        previous, gap = token, []
    return "".join(output)


def _is_space(token: str) -> bool:
    return bool(re.fullmatch(SPACE, token))


def _compact_gap(previous: str, gap: list[str], following: str) -> list[str]:
    """A gap is the whitespace and the logic between two things that print."""
    if IS_BLOCK.match(previous) and IS_BLOCK.match(following):
        return [token for token in gap if not _is_space(token)]
    if NO_SPACE_AFTER.match(previous):
        gap = _strip_start(gap, OPENS)
    if NO_SPACE_BEFORE.match(following):
        gap = _strip_start(gap[::-1], CLOSES)[::-1]
    return [" " if _is_space(token) else token for token in gap]


def _strip_start(gap: list[str], through: re.Pattern[str]) -> list[str]:
    start = list(takewhile(lambda token: _is_space(token) or through.match(token), gap))
    return [token for token in start if not _is_space(token)] + gap[len(start) :]


def _compact_tag(tag: str) -> str:
    """On one line, with a space before each attribute that prints and nowhere else."""
    output, spaced = [], False
    for part in TAG_PART.findall(tag):
        if _is_space(part):
            spaced = True
        elif PRINTS_NOTHING.match(part):
            output.append(part)
            spaced = True
        else:
            space = " " if spaced and part not in (">", "/>") else ""
            output.append(space + re.sub(r"\n *", " ", part))
            spaced = False
    return "".join(output)
