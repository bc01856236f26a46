"""For each game, a world and the secret orders that can be given in it."""

from akeras.table.files import read_file
from akeras.table.rulesets import RULESETS
from benchmarks.speed.work import DEMO


def harad(fog="open"):
    document = read_file(DEMO)
    document["settings"]["fog"] = fog
    return document


def recruit(table, faction, unit="light_infantry"):
    lands = table.orga.get("view")["territories"]
    home = next(at for at in table.faction(faction)["units"] if lands[at].get("owner") == faction)
    return getattr(table, faction).give("recruit", at=home, unit=unit)


def harad_secrets(table):
    yield (order := table.gondor.give("convert", good="gold"))
    yield table.approve(order)
    yield table.orga.give("undo")
    yield (order := recruit(table, "gondor", "scout"))
    assert table.approve(order).status_code == 200
    yield table.orga.give("announce", text="For you alone", to="gondor")
    yield (order := table.gondor.give("request", text="A dragon"))
    yield table.orga.post(f"orders/{order}/reject")


def jis_secrets(table):
    yield (order := table.fox.give("request", text="A dragon"))
    yield table.fox.post(f"orders/{order}/withdraw")
    yield table.orga.give("correct", changes={"factions.fox.treasury.iron": 9}, reason="Found")
    yield table.orga.give("note", at="A1", text="A trap")
    yield table.orga.give("undo")
    yield table.orga.give("announce", text="For you alone", to="fox")


def jis_deeds(table):
    yield from jis_secrets(table)
    lurker = {"npc": True, "name": "Lurker", "units": {"A3": {"patrol": 2}}}
    yield table.orga.give("correct", changes={"factions.lurker": lurker}, reason="An ambush")
    yield table.orga.give("set_mission", text="Burn the mill", audience=["fox"])
    yield table.fox.give("tax")


def empire():
    return read_file(RULESETS["empire"].demo)


FIRST_SIDE, SECOND_SIDE = empire()["factions"]


def empire_secrets(table):
    yield table.orga.give("announce", text="For you alone", to=FIRST_SIDE)
    yield getattr(table, FIRST_SIDE).give("request", text="A dragon")
    yield table.orga.give("note", at="A1", text="A trap")
    yield table.orga.give("set_mission", text="Burn the mill", audience=[FIRST_SIDE])
    ichor = {"house_rules.goods.ichor": {"hidden": True}, f"factions.{FIRST_SIDE}.treasury.ichor": 2}
    yield table.orga.give("correct", changes=ichor, reason="Found")
