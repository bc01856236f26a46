import random

import pytest
import shapely
from shapely import Point, box

from akeras.engine.refusals import Malformed
from akeras.workshop.geometry.neighbours import find_borders
from akeras.workshop.geometry.shapes import as_outline, read_outline
from strategy.maps import cutting

FRAME = box(0, 0, 200, 200)
QUARTERS = {
    "a": box(0, 0, 100, 100),
    "b": box(100, 0, 200, 100),
    "c": box(0, 100, 100, 200),
    "d": box(100, 100, 200, 200),
}


def after(shapes, changed):
    """As the editor keeps them: written out, and so rounded."""
    outlines = {key: as_outline(shape) for key, shape in {**shapes, **changed}.items()}
    return {key: read_outline(outline) for key, outline in outlines.items() if outline}


def assert_tiles_the_frame(shapes):
    assert sum(shape.area for shape in shapes.values()) == pytest.approx(FRAME.area, rel=1e-3)
    assert shapely.union_all(list(shapes.values())).area == pytest.approx(FRAME.area, rel=1e-3)


def scattered(seed):
    dice = random.Random(seed)
    seeds = {
        f"t{n}": (x + dice.uniform(5, 45), y + dice.uniform(5, 45))
        for n, (x, y) in enumerate((x, y) for x in range(0, 200, 50) for y in range(0, 200, 50))
    }
    return seeds, after({}, cutting.voronoi(seeds, FRAME))


def test_each_click_gets_the_cell_around_it():
    seeds, shapes = scattered(1)
    assert_tiles_the_frame(shapes)
    assert all(shapes[key].contains(Point(seed)) for key, seed in seeds.items())


def test_a_shared_corner_moves_in_every_territory():
    shapes = after(QUARTERS, cutting.move_corner(QUARTERS, (100, 100), (120, 130)))
    assert_tiles_the_frame(shapes)
    assert all(shape.boundary.intersects(Point(120, 130)) for shape in shapes.values())


def test_pulling_a_side_makes_a_corner_and_borders_cannot_cross():
    shapes = after(QUARTERS, cutting.move_corner(QUARTERS, (100, 50), (140, 50)))
    assert (shapes["a"].area, shapes["b"].area) == (12_000, 8_000)
    with pytest.raises(Malformed, match="would cross"):
        cutting.move_corner(QUARTERS, (100, 50), (150, 150))


def test_a_split_finishes_a_stroke_that_stops_short():
    kept, changed = cutting.split(QUARTERS, [(30, 10), (30, 90)], "e")
    shapes = after(QUARTERS, changed)
    assert (kept, shapes["a"].area, shapes["e"].area) == ("a", 7000, 3000)
    assert find_borders(shapes, ["e"]) == [("a", "e"), ("c", "e")]


@pytest.mark.parametrize("seed", range(6))
def test_splitting_then_merging_gives_the_territory_back(seed):
    seeds, shapes = scattered(seed)
    x, y = seeds["t5"]
    kept, changed = cutting.split(shapes, [(x - 3, y - 2), (x, y + 1), (x + 3, y + 2)], "new")
    halves = after(shapes, changed)
    assert_tiles_the_frame(halves)
    whole = after(halves, cutting.merge(halves, kept, "new"))
    assert (whole[kept].geom_type, len(whole[kept].interiors)) == ("Polygon", 0)
    assert whole[kept].area == pytest.approx(shapes[kept].area, rel=1e-3)
    assert find_borders(whole) == find_borders(shapes)


def test_merging_closes_a_hair_between_the_two():
    shapes = {"a": box(0, 0, 100, 100), "b": box(100.2, 0, 200, 100)}
    assert cutting.merge(shapes, "a", "b")["a"].area == pytest.approx(20_000)


def test_a_redrawn_border_winds_through_both_territories():
    shapes = after(QUARTERS, cutting.redraw(QUARTERS, [(99, 10), (130, 30), (100, 50), (80, 70), (101, 90)]))
    assert_tiles_the_frame(shapes)
    assert shapes["a"].contains(Point(115, 30)) and shapes["b"].contains(Point(90, 70))
    assert {shape.geom_type for shape in shapes.values()} == {"Polygon"}
    assert find_borders(shapes) == find_borders(QUARTERS)


def test_a_redrawn_coast_gains_and_loses_land():
    shapes = after(QUARTERS, cutting.redraw(QUARTERS, [(0, 10), (-20, 30), (0, 50), (20, 70), (0, 90)]))
    assert shapes["a"].contains(Point(-10, 30))
    assert not any(shape.contains(Point(10, 70)) for shape in shapes.values())


def test_a_drawn_territory_takes_its_land_from_the_others():
    shapes = after(QUARTERS, cutting.carve(QUARTERS, "e", Point(100, 100).buffer(30)))
    assert_tiles_the_frame(shapes)
    assert len(find_borders(shapes, ["e"])) == 4


def test_a_stroke_that_cuts_nothing_says_so():
    with pytest.raises(Malformed, match="cuts nothing"):
        cutting.split(QUARTERS, [(300, 0), (300, 50)], "e")
