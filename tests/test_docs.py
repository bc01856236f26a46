"""The manual's links lead somewhere, and its examples work."""

import re
from pathlib import Path

import pytest

from akeras.table.cases.runner import play_case
from akeras.table.files import parse
from akeras.table.rulesets import RULESETS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        file = page.parent / target if target else page
        assert file.exists(), target
        assert not anchor or anchor in anchors(file), f"{target}#{anchor}"


@pytest.mark.parametrize("game", RULESETS)
def test_every_order_is_in_the_manual(game):
    manual = read(ROOT / "docs" / f"{game}.md") + read(ROOT / "docs" / "reference.md")
    assert [kind for kind in RULESETS[game].kinds if not re.search(f"`{kind}\\b", manual)] == []


@pytest.mark.django_db
def test_the_case_file_of_the_reference_passes():
    book = parse(re.search("```yaml\n(.*?)```", read(ROOT / "docs" / "reference.md"), re.S)[1].encode())
    play_case(book["campaign"], book["cases"][0])
