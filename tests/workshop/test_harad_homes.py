from akeras.workshop.copies import start_campaign
from strategy.harad.rules.counts import summed


def test_nations_start_equally_fed_on_open_ground_and_seafarers_by_the_sea(bench):
    editor = bench(start_campaign("Neuve", "harad", None, ""))
    editor.post("generate", seed=416175, keep="", territories=80)
    editor.edit("add_factions", names="\n".join("abcdefgh"))
    assert "No faction is seafaring" in editor.page("check")
    editor.edit("amend", now={"factions": {"h": {"seafaring": True}}})
    world = editor.edit("give_homes")

    harvests = [summed(world.places[at].yields for at in world.lands_of(key)) for key in world.factions]
    assert len({(harvest["food"], harvest["iron"]) for harvest in harvests}) == 1
    capitals = {land.owner: at for at, land in world.places.items() if land.kind == "city"}
    assert [world.places[at].terrain for at in capitals.values()].count("forest") == 0
    assert "sea" in {world.places[at].kind for at in world.around(capitals["h"])}
    assert "No faction is seafaring" not in editor.page("check")
