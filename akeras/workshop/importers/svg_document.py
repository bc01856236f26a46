"""An SVG file as a tree: its XML, its style sheets and the names of its elements."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

import cssselect2
import tinycss2
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from akeras.engine.refusals import Malformed
from akeras.engine.spelling import plain, tidy
from akeras.engine.text import say

INKSCAPE = "{http://www.inkscape.org/namespaces/inkscape}"
XLINK = "{http://www.w3.org/1999/xlink}"
AFFINITY = "{http://www.serif.com/}"
MOST_ENTITY_TEXT = 5 * 2**20
MOST_ELEMENTS = 300_000
DEEPEST = 100
TOO_MANY = say("This drawing has too many elements, or a clone of itself.")
PROPERTIES = (
    "clip-path", "clip-rule", "display", "fill", "fill-opacity", "fill-rule", "mask", "opacity", "stroke",
    "stroke-opacity", "stroke-width", "transform", "vector-effect", "visibility",
)  # fmt: skip
# What drawing programs call an object that nobody named, as `plain` spells it.
AUTOMATIC = re.compile(
    r"(|g|path|rect|circle|ellipse|polygon|polyline|line|use|svg|svgid|xmlid|symbol|shape|vector|rectangle"
    r"|oval|star|group|layer|frame|page|artboard|union|subtract|intersect|exclude|fill|stroke|mask group"
    r"|clip path group|clip group|compound path|combined shape|calque|groupe|trace|trace transparent|chemin"
    r"|forme|vecteur|plan de travail|ebene|capa|livello)[ \d]*( (copy|copie)[ \d]*)?"
)
# Illustrator's "unique" object ids.
UUID = re.compile(r"(uuid-)?[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")

Style = dict[str, str]


class Source(IntEnum):
    """Where a name comes from, the most deliberate last."""

    AUTOMATIC = 0
    ID = 1
    LABEL = 2


@dataclass(frozen=True)
class Name:
    text: str = ""
    source: Source = Source.AUTOMATIC


class _Parser(DefusedXMLParser):
    """Illustrator declares entities for its namespaces and styles. Only such plain words are let through."""

    def __init__(self, text: str) -> None:
        super().__init__(target=TreeBuilder())
        self.uses = Counter(re.findall(r"&([^\s&;#]+);", text))
        self.unfolded = 0

    def defused_entity_decl(self, name: str, is_parameter: Any, value: str | None, *_: Any) -> None:
        self.unfolded += len(value or "") * self.uses[name]
        if is_parameter or value is None or re.search("[&<]", value) or self.unfolded > MOST_ENTITY_TEXT:
            raise DefusedXmlException


def parse_svg(text: str) -> Element:
    parser = _Parser(text)
    try:
        # The text is already decoded, whatever its declaration says.
        parser.feed(re.sub(r"^\s*<\?xml\s[^>]*\?>", "", text))
        root: Element = parser.close()
    except DefusedXmlException:
        problem = say(
            "This SVG has entities that fetch or multiply text. Save it from Inkscape as plain SVG."
        )
        raise Malformed(problem) from None
    except ParseError as error:
        cause = str(error).split(":")[0]
        place = str(say("line {number}", number=error.position[0]))
        raise Malformed(say("This is not sound SVG ({cause}).", cause=cause), place) from None
    if tag_of(root) != "svg":
        raise Malformed(say("This is XML, but not an SVG drawing."))
    level, count = [root], 0
    for _ in range(DEEPEST):
        level = [child for element in level for child in element]
        count += len(level)
    if level or count > MOST_ELEMENTS:
        raise Malformed(TOO_MANY)
    return root


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def is_lettering(element: Element) -> bool:
    """Inkscape keeps the id of a text that it turned into paths, and its words as a label."""
    return "aria-label" in element.attrib and bool(re.match(r"(text|flowRoot)\d", element.get("id", "")))


def name_of(element: Element) -> Name:
    titles = ("".join(child.itertext()) for child in element if tag_of(child) == "title")
    labels = [element.get(f"{INKSCAPE}label"), element.get("name"), *titles, element.get("title")]
    labels += [element.get(f"{XLINK}title"), element.get("aria-label")]
    # Illustrator and Affinity keep here a name that an id cannot spell.
    ids = [element.get("data-name"), element.get(f"{AFFINITY}id"), unescaped(element.get("id", ""))]
    names = [Name(tidy(text), Source.LABEL) for text in labels if text]
    names += [Name(tidy(text), Source.ID) for text in ids if text and not UUID.fullmatch(text)]
    given = (name for name in names if not AUTOMATIC.fullmatch(plain(name.text)))
    return next(given, Name(next((name.text for name in names if name.text), "")))


def unescaped(identifier: str) -> str:
    # Figma writes each byte of UTF-8 as a character.
    with suppress(UnicodeError):
        identifier = identifier.encode("latin-1").decode()
    # Illustrator writes `_x27_` for an apostrophe, `_` for a space, and `_1_` after a name that repeats.
    spelled = re.sub(r"(_x[0-9A-Fa-f]{2,4}_)|_\d+_$", lambda found: found[1] or "", identifier)
    return re.sub(r"_x([0-9A-Fa-f]{2,4})_|_", lambda found: chr(int(found[1] or "20", 16)), spelled)


def styles_of(root: Element) -> dict[Element, Style]:
    """What each element declares, by attribute, style sheet or `style`, before it inherits anything."""
    matcher = cssselect2.Matcher()
    for sheet in (element for element in root.iter() if tag_of(element) == "style"):
        for rule in _rules("".join(sheet.itertext())):
            # A browser skips a rule that it cannot read, too.
            with suppress(cssselect2.SelectorError, RecursionError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, list(_declarations(rule.content)))
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        declared = [each for *_, pseudo, found in matcher.match(wrapper) if not pseudo for each in found]
        declared += _declarations(element.get("style", ""))
        style = {name: element.attrib[name].strip() for name in PROPERTIES if name in element.attrib}
        style |= {name: value for _, name, value in sorted(declared, key=lambda each: each[0])}
        styles[element] = {name: value for name, value in style.items() if value not in ("", "inherit")}
    return styles


def _rules(css: str) -> Iterator[Any]:
    """Those that apply on any screen."""
    for rule in tinycss2.parse_stylesheet(css):
        rules = [rule]
        if rule.type == "at-rule" and rule.lower_at_keyword == "media" and rule.content:
            words = [getattr(each, "lower_value", "") for each in rule.prelude if each.type != "whitespace"]
            rules = tinycss2.parse_rule_list(rule.content) if words in (["screen"], ["all"]) else []
        yield from (each for each in rules if each.type == "qualified-rule")


def _declarations(css: Any) -> Iterator[tuple[bool, str, str]]:
    """Whether each is `!important`, its property and its value."""
    with suppress(RecursionError):
        for each in tinycss2.parse_declaration_list(css, skip_comments=True):
            if each.type == "declaration" and each.lower_name in PROPERTIES:
                yield each.important, each.lower_name, tinycss2.serialize(each.value).strip()
