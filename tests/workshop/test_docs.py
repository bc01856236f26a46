import re
from pathlib import Path

from akeras.engine import story_state as state
from akeras.engine.factions import Faction
from akeras.engine.heraldry import EMBLEMS
from akeras.engine.world import Backdrop, Settings, World
from akeras.table.campaigns import create_campaign
from akeras.table.files import parse

REFERENCE = (Path(__file__).parents[2] / "docs" / "campaign-file.md").read_text(encoding="utf-8")


def test_the_examples_of_the_reference_are_campaigns(db):
    examples = re.findall(r"```yaml\n(.*?)```", REFERENCE, re.DOTALL)
    assert [create_campaign(parse(example.encode())).rules for example in examples] == ["jis", "harad"]


def test_the_reference_names_every_field_that_the_games_share():
    story = (state.Stage, state.Scene, state.Mission, state.Message, state.Mark, state.Notes)
    fields = {
        name for record in (World, Faction, Settings, Backdrop, *story) for name in record.annotations()
    }
    spelled = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", REFERENCE))))
    assert (fields | set(EMBLEMS)) - spelled == set()
