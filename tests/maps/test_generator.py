import pytest
import shapely

from akeras.engine.refusals import Malformed
from akeras.table.files import read_file
from akeras.workshop.geometry.shapes import read_outline
from strategy.harad.game import HARAD
from strategy.harad.rules.turns import forecast_turn
from strategy.harad.rules.world import HaradWorld
from strategy.harad.workshop.generator import generate
from strategy.harad.workshop.nations import Nation
from strategy.harad.workshop.starting_goods import rulebook

NATIONS = [
    Nation(luxury, luxury.title(), luxury, seafaring=rank < 2)
    for rank, luxury in enumerate(rulebook().luxuries)
]


def generated(seed, size, nations=()):
    return HaradWorld.from_document({"akeras": 1, "rules": "harad", **generate(seed, size, nations)})


def is_one_piece(world, places):
    found, waiting = set(), [min(places)]
    while waiting:
        found.add(here := waiting.pop())
        waiting += [to for to in world.around(here) if to in places and to not in found]
    return found == places


def assert_feeds_its_armies(world):
    ahead = forecast_turn(world)
    for key in world.factions:
        assert world.factions[key].count("light_infantry")
        assert ahead.world.stock(key, "food") >= world.stock(key, "food"), key


def test_a_seed_gives_one_map_and_another_seed_another():
    assert generate("ashes", 24) == generate("ashes", 24) != generate("embers", 24)


@pytest.mark.parametrize(
    ("seed", "size", "nations"), [(1, 20, 0), (2, 20, 4), (3, 40, 8), (4, 60, 3), (5, 160, 8)]
)
def test_a_generated_map_can_be_played(seed, size, nations):
    world = generated(seed, size, NATIONS[:nations])
    lands = world.territories
    shapes = {key: read_outline(land.shape) for key, land in lands.items()}
    assert len(lands) == pytest.approx(size, rel=0.12, abs=2)
    assert len({land.name for land in lands.values()}) == len(lands)
    assert is_one_piece(world, {key for key in lands if world.is_passable(key)})
    assert is_one_piece(world, {key for key, land in lands.items() if land.is_water})
    assert sum(shape.area for shape in shapes.values()) == pytest.approx(
        shapely.union_all([*shapes.values()]).area, rel=0.002
    )
    assert all(shapes[one].distance(shapes[other]) < 30 for one, other, *_ in world.borders)
    assert_feeds_its_armies(world)


@pytest.mark.parametrize(("size", "nations"), [(19, 0), (39, 8), (2001, 0)])
def test_a_size_out_of_range_is_refused_with_the_range(size, nations):
    with pytest.raises(Malformed, match=f"from {max(20, 5 * nations)} to 2000"):
        generate(1, size, NATIONS[:nations])


def test_the_demo_has_all_that_the_rulebook_names():
    world = HaradWorld.from_document(read_file(HARAD.demo))
    lands = world.territories.values()
    assert len(lands) == pytest.approx(100, abs=5)
    assert {land.kind for land in lands} == {"farmland", "city", "wild", "sea", "river"}
    assert {land.terrain for land in lands} == {"normal", "forest", "desert", "mountain"}
    assert {kind for border in world.borders for kind in border[2:]} == {"river", "bridge"}
    assert any(land.through for land in lands)
    assert {(land.owner, *land.yields) for land in lands if land.kind == "city"} == {
        ("rohan", "amber"), ("gondor", "wine"), ("harondor", "lion_fur"), ("serpent", "spices"),
        ("harad", "ivory"), ("harkienn", "precious_wood"), ("nacre", "pearls"), ("khand", "jade"),
    }  # fmt: skip
    assert {key for key, faction in world.factions.items() if faction.seafaring} == {"harkienn", "nacre"}
    assert all(faction.enemies for faction in world.factions.values())
    assert_feeds_its_armies(world)
