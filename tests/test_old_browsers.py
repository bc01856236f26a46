"""The pages use nothing newer than iOS 15.4 and Chrome 105, unless a fallback comes just before it."""

import re

import pytest
from django.conf import settings

NEVER = {
    "css": r"color-mix\(|light-dark\(|okl(ch|ab)\(|\b(rgb|hsl)\(from|@container|@scope|@property"
    r"|@starting-style|subgrid|\dcq[whib]\b|:nth-child\([^)]* of |:user-(in)?valid"
    r"|:open\b|:popover-open|&[ :.]|@media[^{]*[<>]|\dr?lh\b|field-sizing|anchor-name",
    "js": r"\.(toSorted|toReversed|toSpliced|with|requestSubmit|showPopover|checkVisibility"
    r"|union|intersection|difference|showPicker)\(|\.groupBy\(|\.fromAsync\(|\.withResolvers\(|AbortSignal\.(timeout|any)"
    r"|URL\.(canParse|parse)|\(\?<[=!]|\bstatic \{|\.inert\b|\.(keys|values|entries)\(\)\.",
    "html": r"type=.importmap|\spopover[\s>=]|color-mix\(",
}
# A declaration, and the one that stands in for it.
FALLBACKS = {
    r"([\w-]+): [^;{}]*\d[dsl]v[hw]": "{}: ",
    r"(overflow): clip": "{}: hidden",
    r"(justify-content|align-items|align-content): safe": "{}: ",
    r"(?<![\w-])(mask(?:-image)?|user-select|backdrop-filter|hyphens): ": "-webkit-{}: ",
}


def lines(kind):
    files = (settings.ASSETS / ("templates" if kind == "html" else "static")).rglob(f"*.{kind}")
    return [(file.name, line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("kind", NEVER)
def test_nothing_is_too_new(kind):
    assert lines(kind)
    assert not [(name, found[0]) for name, line in lines(kind) if (found := re.search(NEVER[kind], line))]


@pytest.mark.parametrize("feature", FALLBACKS)
def test_a_newer_declaration_has_its_fallback(feature):
    for name, line in lines("css"):
        if found := re.search(feature, line):
            assert FALLBACKS[feature].format(found[1]) in line[: found.start()] + line[found.end() :], (
                name,
                line,
            )
