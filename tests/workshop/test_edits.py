import random

import pytest
import shapely

from akeras.engine.heraldry import COLOURS
from akeras.engine.viewers import ORGA
from akeras.table.storage.worlds import state_of
from akeras.workshop.copies import start_campaign
from akeras.workshop.edits.applying import UndoRedo
from akeras.workshop.geometry.neighbours import find_borders
from akeras.workshop.geometry.shapes import read_outline

from .tables import declare, empire, harad, jis, play, stored

pytestmark = pytest.mark.django_db


def borders(world):
    return {" ".join([*sorted(border[:2]), *border[2:]]) for border in world.borders}


def test_terrain_is_painted_but_not_closed_over_pieces(bench):
    editor = bench(jis())
    world = editor.edit("paint", terrain="impassable", places=["A1", "B1", "B2"])
    assert world.grid == ".#=.P\n.#=..\nP.=..\n" and "A1" in editor.remarks
    assert "no place “Z9”" in editor.refusal("paint", terrain="road", places=["Z9"])


def test_a_grid_is_resized_around_its_pieces(bench):
    editor = bench(jis(territories={"E1": {"name": "Anse"}}))
    assert editor.edit("resize", columns=6, rows=4).grid == "..=.P.\n..=...\nP.=...\n......\n"
    assert "Pieces stand at E3" in editor.refusal("resize", columns=4, rows=3)
    editor.edit("units", faction="ghouls", places=["E3"], count=0)
    world = editor.edit("resize", columns=4, rows=2)
    assert (world.grid, world.territories) == ("..=.\n..=.\n", {})
    assert "at most 200" in editor.refusal("resize", columns=201, rows=3)


def test_a_grid_grows_and_shrinks_at_its_left_and_its_top(bench):
    editor = bench(campaign := jis(territories={"E1": {"name": "Anse"}}))
    corner, before = {"columns_at": "left", "rows_at": "top"}, stored(campaign).document()
    world = editor.edit("resize", columns=7, rows=4, **corner)
    assert world.grid == ".......\n....=.P\n....=..\n..P.=..\n" and "A1 is now C2" in editor.remarks
    assert (world.factions["fox"].camp.at, world.territories["G2"].name) == ("C2", "Anse")
    assert editor.edit("resize", columns=5, rows=3, **corner).document() == before
    assert "Pieces stand at A1" in editor.refusal("resize", columns=4, rows=3, **corner)
    declare(campaign, "fox", "tax")
    assert "Empty the queue" in editor.refusal("resize", columns=6, rows=3, **corner)
    assert "two at a time" in bench(empire()).refusal("resize", columns=4, rows=5, **corner)


def test_a_faction_whose_name_has_a_colour_wears_it_unless_it_is_taken(bench):
    world = bench(jis(factions={}, table={})).edit(
        "add_factions", names="La Garde bleue\nLes Rouges\nBlue Band"
    )
    colours = [world.factions[key].colour for key in ("la_garde_bleue", "les_rouges", "blue_band")]
    assert colours[:2] == [COLOURS[1], COLOURS[10]] and colours[2] not in colours[:2]


def test_undo_and_redo_walk_the_edits_and_act_once(bench):
    editor = bench(campaign := jis())
    grids = [
        stored(campaign).grid,
        *(editor.edit("paint", terrain="river", places=[at]).grid for at in ("B1", "B2")),
    ]

    def step(way):
        number = getattr(UndoRedo.of(campaign), way).number
        assert [editor.send(way, entry=number).status_code for _ in range(2)] == [200, 409]
        return grids.index(stored(campaign).grid)

    assert [step(way) for way in ("undo", "undo", "redo", "redo", "undo")] == [1, 0, 1, 2, 1]
    editor.edit("paint", terrain="road", places=["B3"])
    assert UndoRedo.of(campaign).redo is None


def test_a_form_left_open_does_not_put_an_old_value_back(bench):
    editor = bench(campaign := jis())
    opened = {"name": "Renard", "treasury": {"florin": 0}}
    play(campaign, "fox", "tax")
    sent = {"was": {"factions": {"fox": opened}}, "now": {"factions": {"fox": opened | {"name": "Goupil"}}}}
    fox = editor.edit("amend", **sent).factions["fox"]
    assert (fox.name, fox.treasury) == ("Goupil", {"florin": 15})
    assert editor.refusal("amend", now={"factions": {"fox": {"camp": {"at": "d2"}}}}).startswith(
        "=Hibou · Camp"
    )


def test_a_war_is_ended_from_one_side(bench):
    editor = bench(harad())
    war, peace = ({"factions": {"sun": {"enemies": enemies}}} for enemies in (["moon"], []))
    assert editor.edit("amend", was=peace, now=war).factions["moon"].enemies == ["sun"]
    assert editor.edit("amend", was=war, now=peace).factions["moon"].enemies == []


def test_a_removed_faction_leaves_no_secret_to_the_others(bench):
    words = {"messages": {"m": {"text": "Pour vous seul", "to": "owl"}}}
    editor = bench(campaign := jis(**words, missions={"m": {"text": "Trahir", "audience": ["owl"]}}))
    world = editor.edit("remove_faction", faction="owl")
    assert (world.messages, world.missions, world.table.order) == ({}, {}, ["fox"])
    assert not campaign.seat_set.filter(faction__key="owl").exists()
    assert bench(harad()).edit("remove_faction", faction="moon").territories["c"].owner is None


def test_a_camp_moves_with_its_patrols(bench):
    editor = bench(jis())
    fox = editor.edit("camp", faction="fox", at="B2").factions["fox"]
    assert (fox.camp.at, fox.camp.level, fox.units) == ("B2", 3, {"B2": {"patrol": 3}})
    assert "not free" in editor.refusal("camp", faction="fox", at="D2")


def test_units_and_generals_are_laid_on_hexes(bench):
    editor = bench(empire())
    world = editor.edit("units", faction="blue", kind="light_cavalry", places=["A4", "C1"])
    assert world.factions["blue"].units["C1"] == {"light_cavalry": 2}
    assert (world.factions["red"].units, world.factions["red"].generals) == ({}, {})
    assert editor.edit("general", at="A4").factions["blue"].generals == {"chief": "B4", "2": "A4"}
    assert "two sides" in editor.refusal("add_factions", names="Verts")


@pytest.mark.parametrize("rules", ["jis", "harad", "empire"])
def test_a_generated_map_and_a_list_of_names_make_a_campaign_that_passes_its_check(bench, rules):
    editor = bench(campaign := start_campaign("Neuve", rules, None, ""))
    assert "Would spoil play" in editor.page("check")
    sizes = {"columns": 12, "rows": 9, "territories": 24}
    assert editor.post("generate", seed=7, keep="", **sizes).status_code == 302
    editor.edit("add_factions", names="Nord\n\n  Sud \nnord")
    assert "nord is already" in editor.remarks
    world = editor.edit("give_homes")
    assert all(faction.units or faction.camp for faction in world.factions.values())
    assert "Would spoil play" not in editor.page("check")
    assert campaign.seat_set.filter(role="player").count() == 2
    for page in ("", "map", "factions", "rules", "generate", "import-map", "import-roster"):
        assert "Neuve" in editor.page(page)
    assert "now.factions.sud.name" in editor.page("factions", faction="sud")


def test_pins_share_the_map_and_borders_are_found(bench):
    editor = bench(campaign := start_campaign("Neuve", "harad", None, ""))
    pins = [
        {"at": [x, y], "name": name} for name, x, y in (("NO", 300, 200), ("NE", 900, 200), ("SO", 300, 600))
    ]
    pins.append({"at": [900, 600]})
    assert len(editor.send("sketch", edit="trace", pins=pins).json()["outlines"]) == 4
    assert campaign.entry_set.count() == 1
    world = editor.edit("trace", pins=pins)
    assert borders(world) == {"ne no", "no so", "ne territory_4", "so territory_4"}
    world = editor.edit("trace", pins=[{"at": [100, 200], "name": "Cap"}])
    assert sorted(world.around("cap")) == ["no", "so"]
    assert "off the map" in editor.refusal("trace", pins=[{"at": [-50, 0]}])


def test_borders_follow_the_shapes_and_keep_what_was_set_by_hand(bench):
    editor = bench(harad())
    editor.edit("border", places=["c", "isle"], kind="land")
    editor.edit("border", near=[99, 50], kind="bridge")
    world = editor.edit("split", stroke=[[95, 40], [205, 40]], name="Haut")
    assert borders(world) == {"a b bridge", "a haut bridge", "b c river", "c haut river", "b haut", "c isle"}
    assert world.territories["haut"].owner == "sun"
    world = editor.edit("corner", corner=[100, 40], to=[80, 45])
    assert all("80,45" in world.territories[key].shape for key in ("a", "b", "haut"))
    world = editor.edit("merge", places=["c", "isle"])
    assert "isle" not in world.territories and len(world.borders) == 5
    assert "b haut" not in borders(editor.edit("border", places=["haut", "b"]))


def test_a_campaign_under_way_keeps_its_pieces_its_queue_and_its_history(bench, orga):
    editor = bench(campaign := harad(notes={"places": {"a": "Puits", "b": "Ruines"}}))
    play(campaign, "sun", "set_tax", rate=40)
    declare(campaign, "sun", "march", path=["a"], units={"light_infantry": 1}, **{"from": "b"})
    assert "Pieces stand at Brûlé" in editor.refusal("erase", at="b")
    world = editor.edit("merge", places=["a", "b"])
    assert world.factions["sun"].units == {"a": {"light_infantry": 3}}
    assert (borders(world), world.notes.places) == ({"a c river"}, {"a": "Puits\nRuines"})
    assert "Brûlé" in orga(campaign, "replay?at=2").text
    assert "Brûlé" in orga(campaign, "paper-state").text  # in the words of the order that still waits
    assert declare(campaign, ORGA, "next_phase").status == "applied"


def test_an_escort_on_the_road_is_not_lost_to_an_edit(bench):
    escort = {"at": "isle", "units": {"light_cavalry": 2}}
    editor = bench(harad(caravans={"k": {"from": "sun", "to": "moon", "route": "caravan", "escort": escort}}))
    assert "Pieces stand at Île" in editor.refusal("erase", at="isle")
    assert "caravans" in editor.refusal("remove_faction", faction="moon")
    assert editor.edit("merge", places=["c", "isle"]).caravans["k"].escort.at == "c"


def test_kinds_owners_and_yields_are_painted(bench):
    editor = bench(harad())
    isle = editor.edit("paint", field="owner", owner="moon", places=["isle"]).territories["isle"]
    assert (isle.owner, isle.exploited) == ("moon", True)
    assert editor.edit("paint", field="yields", yields={"iron": 3}, places=["isle"]).places[
        "isle"
    ].yields == {"iron": 3}
    world = editor.edit("paint", field="kind", kind="sea", places=["isle", "a"])
    assert (world.places["isle"].owner, world.places["isle"].yields, world.places["a"].kind) == (
        None,
        {},
        "city",
    )
    assert "Aride" in editor.remarks


def test_territories_with_no_shape_can_be_edited(bench):
    lands = {key: {"owner": "sun"} for key in "abc"}
    editor = bench(harad(territories=lands))
    world = editor.edit("outline", stroke=[[-90, 0], [-20, 0], [-20, 60]], name="Loin")
    assert all(land.shape for land in world.territories.values())
    assert borders(world) == {"a b", "b c river"}


def test_random_strokes_never_break_a_map(bench):
    chance, editor = random.Random(5), bench(campaign := start_campaign("Neuve", "harad", None, ""))

    def spot():
        return [chance.uniform(0, 1200), chance.uniform(0, 800)]

    editor.edit("trace", pins=[{"at": spot()} for _ in range(8)])
    statuses = []
    for _ in range(14):
        campaign.refresh_from_db()
        keys = list(state_of(campaign).world.territories)
        name = chance.choice(["split", "redraw", "outline", "merge"])
        arguments = (
            {"places": chance.sample(keys, 2)} if name == "merge" else {"stroke": [spot() for _ in range(3)]}
        )
        statuses.append(editor.send("edits", edit=name, **arguments).status_code)
    assert set(statuses) <= {200, 400} and statuses.count(200) > 7
    world = stored(campaign)
    shapes = {key: read_outline(land.shape) for key, land in world.territories.items()}
    assert sum(shape.area for shape in shapes.values()) < shapely.union_all([*shapes.values()]).area * 1.001
    assert {" ".join(pair) for pair in find_borders(shapes)} <= borders(world)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: jis(grid="..#.P\n..#..\n..#..\n"), "A lone port"),
        (
            lambda: jis(grid="..#..\n..#..\n..#..\n"),
            "cannot be reached from the rest of the map. <small>D1, D2",
        ),
        (harad, "cannot be reached from the rest of the map. <small>Île"),
        (lambda: jis(factions={"fox": {"name": "Hibou"}}), "not the goods to train one: Hibou."),
        (harad, "Their armies eat more than their land grows: Lune."),
        (lambda: empire(grid="....\n~~~~\n....\n....\n"), "cannot be reached"),
    ],
)
def test_the_check_names_what_would_spoil_play(bench, make, fault):
    assert fault in " ".join(bench(make()).page("check").split())


def test_two_ports_join_two_shores(bench):
    assert "cannot be reached" not in bench(jis(grid="..#.P\n..#..\nP.#..\n")).page("check")
