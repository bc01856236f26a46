import json
import re

import pytest
from django.utils import translation

from akeras.table.demos import add_missing_demos
from akeras.table.models import Campaign
from akeras.workshop.copies import examples_of, start_campaign
from akeras.workshop.registry import workshops_by_key
from tests.campaigns import seat_of

from .tables import declare, harad, jis, play, stored
from .uploads import picture, upload

pytestmark = pytest.mark.django_db
ROSTER = "Liste\n\nPersonnage;Faction;Notoriété;Spécialisation\nHéron;Nord;8;Ferme\nCerf;Nord;{};Mine\n"
SVG = """<svg xmlns="http://www.w3.org/2000/svg"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
<script>alert("painted")</script>
<g inkscape:groupmode="layer" inkscape:label="Terres"><rect id="a" width="9" height="9"/>
<rect id="nord" x="9" width="9" height="9"/></g>
<g inkscape:groupmode="layer" inkscape:label="Cadre">
<rect id="cadre" y="20" width="5" height="5"/></g></svg>"""


def latest():
    return Campaign.objects.latest("pk")


@pytest.mark.parametrize("rules", workshops_by_key())
def test_a_campaign_starts_from_each_example(bench, admin_client, rules):
    for example in examples_of(rules):
        admin_client.post("/workshop/", {"name": "À moi", "start": f"{rules}:{example['name']}"})
        assert (latest().name, latest().demo) == ("À moi", False)
        assert set(stored(latest()).factions) == set(example["factions"])
        assert "Would spoil play" not in bench(latest()).page("check")


def test_a_file_goes_out_and_comes_back_with_its_picture(bench, admin_client):
    editor = bench(campaign := harad())
    editor.post("backdrop", picture=picture())
    assert stored(campaign).backdrop.model_dump(exclude={"picture"}) == {"width": 500, "height": 333}
    admin_client.post("/workshop/", {"upload": "", "file": upload(editor.page("download"))})
    assert latest() != campaign and stored(latest()).document() == stored(campaign).document()
    assert latest().picture_set.count() == 1
    known = json.loads(editor.page("download", format="json", **{"as": "sun"}))
    assert "treasury" not in known["factions"]["moon"]
    refused = admin_client.post("/workshop/", {"upload": "", "file": upload("akeras: 1\nrules: chess")})
    assert refused.status_code == 400 and "rules: " in refused.text and Campaign.objects.count() == 2


def test_what_is_no_picture_is_refused(bench):
    editor = bench(campaign := harad())
    editor.post("backdrop", picture=upload(SVG))
    assert "not a PNG" in editor.page("map") and not campaign.picture_set.exists()


def test_copies_are_their_own_campaigns(bench):
    editor = bench(campaign := jis())
    editor.edit("paint", terrain="river", places=["B1"])
    prepared = stored(campaign).document()
    play(campaign, "fox", "tax")
    declare(campaign, "fox", "tax")
    editor.post("clone", name="Valbrume", as_prepared="on")
    assert stored(latest()).document() == prepared
    editor.post("clone", name="Valbrume")
    assert (
        stored(latest()).document() == stored(campaign).document() and not latest().declaration_set.exists()
    )
    editor.post("rehearse")
    rehearsal = latest()
    assert rehearsal.declaration_set.get().status == "pending"
    assert seat_of(rehearsal, "fox").token != seat_of(campaign, "fox").token
    play(rehearsal, "owl", "give", to="fox", goods={"rope": 1})
    assert "rope" not in stored(campaign).factions["fox"].treasury
    assert bench(rehearsal).post("delete").status_code == 302
    assert editor.post("delete").status_code == 409 and Campaign.objects.count() == 3


def test_a_demo_that_was_played_is_deleted_from_the_front_page(admin_client, client):
    add_missing_demos()
    deletions = re.findall(r'action="(/workshop/[\w-]+/delete)"', admin_client.get("/").text)
    assert "/delete" not in client.get("/").text
    assert [admin_client.post(address).status_code for address in deletions] == [302] * 4
    assert not Campaign.objects.exists()


def test_an_archive_is_read_but_not_changed(bench, orga):
    editor = bench(campaign := jis())
    play(campaign, "fox", "tax")
    editor.post("archive")
    assert "archived" in editor.refusal("paint", terrain="river", places=["B1"])
    assert "archived" in orga(campaign, "").text and "Renard" in orga(campaign, "chronicle").text
    editor.post("archive", reopen="")
    assert editor.edit("paint", terrain="river", places=["B1"]).places["B1"] == "~"


def test_a_roster_is_previewed_then_kept_and_updates_without_doubling(bench):
    editor = bench(campaign := start_campaign("Neuve", "jis", None, ""))
    preview = editor.post("import-roster", file=upload(ROSTER.format(5))).text
    assert preview.count(">New<") == 2 and "spread over the map" in preview and not stored(campaign).factions
    editor.post("import-roster", file=upload(ROSTER.format(5)), keep="")
    first, card = stored(campaign).factions, seat_of(campaign, "cerf").token
    assert [editor.send(route, entry=2).status_code for route in ("undo", "redo")] == [200, 200]
    assert seat_of(campaign, "cerf").token == card
    assert (first["heron"].allies, first["cerf"].camp.specialisations) == (["cerf"], ["mine"])
    preview = editor.post("import-roster", file=upload(ROSTER.format(6))).text
    assert "Notoriety 5 → 6" in preview and ">Unchanged<" in preview
    editor.post("import-roster", file=upload(ROSTER.format(6)), keep="")
    again = stored(campaign).factions
    assert (list(again), again["cerf"].notoriety, again["cerf"].camp) == (list(first), 6, first["cerf"].camp)
    refused = editor.post("import-roster", file=upload(ROSTER.format("six")), keep="").text
    assert "row 5, Notoriété" in refused and stored(campaign).factions == again


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("make", [jis, harad])
def test_the_columns_that_the_page_names_are_read_under_those_names(bench, make, language):
    editor = bench(make())
    editor.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    with translation.override(language):
        headers = ";".join(map(str, editor.client.get(f"{editor.home}import-roster").context["columns"]))
    preview = editor.post("import-roster", file=upload(f"Name;{headers}\nNord\n"))
    assert list(map(str, preview.context["job"].remarks)) == [] and preview.context["result"]


def test_a_doubtful_grid_asks_and_pieces_are_kept(bench):
    editor, painted = bench(campaign := jis()), "R,.,.,.\n.,.,.,mer\n.,.,.,.\n"
    asked = editor.post("import-map", file=upload(painted), keep="")
    assert "Which terrain is “R”" in asked.text and campaign.entry_set.count() == 1
    answers = {"digest": asked.context["digest"], "answer:r": "river"}
    assert "The pieces at D2 move to" in editor.post("import-map", file=upload(painted), **answers).text
    editor.post("import-map", file=upload(painted), keep="", **answers)
    world = stored(campaign)
    assert world.grid == "~...\n...#\n....\n"
    assert [faction.patrol_count for faction in world.factions.values()] == [3, 7, 3]
    assert "holds regions" in editor.post("import-map", file=upload(SVG)).text


def test_an_svg_gives_the_shapes_of_one_layer_and_nothing_else(bench):
    editor = bench(campaign := harad())
    preview = editor.post("import-map", file=upload(SVG))
    assert "Cadre" in preview.text and "painted" not in preview.text
    editor.post(
        "import-map",
        file=upload(SVG),
        keep="",
        digest=preview.context["digest"],
        **{"answer:layer": "Terres"},
    )
    world = stored(campaign)
    assert (list(world.territories), world.borders) == (["a", "nord"], [["a", "nord"]])
    assert (world.places["a"].name, world.places["a"].owner) == ("Aride", "sun")
    assert (world.factions["sun"].count("light_infantry"), world.factions["moon"].count("heavy_cavalry")) == (
        3,
        3,
    )


def test_the_workshop_is_for_admins(client, django_user_model):
    campaign = jis()
    assert client.get(f"/workshop/{campaign.slug}/download").url.startswith("/admin/login/")
    client.force_login(django_user_model.objects.create_user("aide", is_staff=True))
    assert client.get(f"/workshop/{campaign.slug}/download").status_code == 403
