"""A template's layout changes neither pages nor frames, and every template that is named exists."""

import re
from pathlib import Path

import pytest
from django.template import Context, Engine

from akeras.table.ui.template_loader import compact

ROOT = Path(__file__).parents[2]
TEMPLATE_NAME = re.compile(
    r'"((?:table|workshop|battles|jis|harad|empire)/[\w/]+\.(?:html|svg)(?:#[\w-]+)?)"'
)


def render(source, **context):
    return Engine.get_default().from_string(compact(source)).render(Context(context))


def test_two_layouts_give_the_same_lines():
    tight = (
        '<ul>{% for n in ns %}<li id="{{ n }}"{% if n > 1 %} hidden{% endif %}>{{ n }}</li>{% endfor %}</ul>'
    )
    loose = """
        <ul>
          {% for n in ns %}
            <li
              id="{{ n }}"
              {% if n > 1 %}hidden{% endif %}
            >
              {{ n }}
            </li>
          {% endfor %}
        </ul>
    """
    lines = '\n<ul>\n<li id="1">1</li>\n<li id="2" hidden>2</li>\n</ul>'
    assert render(tight, ns=[1, 2]) == render(loose, ns=[1, 2]) == lines


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("<b>one</b>\n    <b>two</b>", "<b>one</b> <b>two</b>"),
        ("<a>one</a> <a>two</a><a>three</a>", "<a>one</a> <a>two</a><a>three</a>"),
        ("<b>\n  one\n</b>, two", "<b>one</b>, two"),
        ("<b>{% for n in 'ab' %}\n  {{ n }}{% endfor %}</b>", "<b> a b</b>"),
        ("one\u00a0:\n  two", "one\u00a0: two"),
        ('<i title="a  > b"\n>c</i>', '<i title="a  > b">c</i>'),
        ("<textarea>\n  one\n</textarea>", "<textarea>\n  one\n</textarea>"),
        ("<i>\n  {{ typed }}\n</i>", "<i> one\n\n   two </i>"),
    ],
)
def test_whitespace_that_shows_is_kept(source, shown):
    assert render(source, typed=" one\n\n   two ") == shown


def test_every_template_and_partial_that_is_named_exists():
    folders = ("akeras", "battles", "strategy", "templates")
    files = [file for folder in folders for file in (ROOT / folder).rglob("*")]
    sources = [file.read_text(encoding="utf-8") for file in files if file.suffix in (".py", ".html", ".svg")]
    names = {name for source in sources for name in TEMPLATE_NAME.findall(source)}
    assert "table/widgets.html#field" in names
    for name in sorted(names):
        Engine.get_default().get_template(name)
    for source in sources:
        assert {*re.findall(r"{% partial (\S+)", source)} <= {*re.findall(r"{% partialdef (\S+)", source)}
