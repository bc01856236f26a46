"""Small campaigns, and a way to play on them through the real queue."""

from akeras.engine.viewers import ORGA
from akeras.table.campaigns import create_campaign, discrepancies
from akeras.table.queue.approval import Approval, approve
from akeras.table.queue.declaring import receive
from akeras.table.queue.rewind import plan_rewind, rewind
from akeras.table.storage.worlds import load_world
from akeras.table.writer import lock_campaign
from tests.campaigns import seat_of


def jis(**more):
    def participant(name, at, notoriety):
        camp = {"at": at, "level": 3, "specialisations": ["farm"]}
        return {
            "name": name,
            "notoriety": notoriety,
            "influence": notoriety,
            "camp": camp,
            "units": {at: {"patrol": 3}},
        }

    ghouls = {"name": "Goules secrètes", "npc": True, "units": {"E3": {"patrol": 7}}}
    return create_campaign(
        {
            "akeras": 1,
            "name": "Valbrume",
            "rules": "jis",
            "grid": "..=.P\n..=..\nP.=..\n",
            "factions": {
                "fox": participant("Renard", "A1", 9),
                "owl": participant("=Hibou", "D2", 6) | {"treasury": {"rope": 4217}},
                "ghouls": ghouls,
            },
            "table": {"turn": 1, "phase": "upkeep", "active": "fox"},
            **more,
        }
    )


def tile(x, y=0):
    return [[x, y], [x + 100, y], [x + 100, y + 100], [x, y + 100]]


def harad(**more):
    farm = {"kind": "farmland", "yields": {"food": 2}}
    return create_campaign(
        {
            "akeras": 1,
            "name": "Sables",
            "rules": "harad",
            "territories": {
                "a": {**farm, "name": "Aride", "kind": "city", "owner": "sun", "shape": tile(0)},
                "b": {**farm, "name": "Brûlé", "owner": "sun", "shape": tile(100)},
                "c": {**farm, "name": "Calme", "kind": "city", "owner": "moon", "shape": tile(200)},
                "isle": {**farm, "name": "Île", "shape": tile(400)},
            },
            "borders": [["a", "b"], ["b", "c", "river"]],
            "factions": {
                "sun": {"name": "Soleil", "units": {"a": {"light_infantry": 2}, "b": {"light_infantry": 1}}},
                "moon": {"name": "Lune", "treasury": {"crown": 7351}, "units": {"c": {"heavy_cavalry": 3}}},
            },
            **more,
        }
    )


def empire(**more):
    def side(name, at):
        return {"name": name, "units": {at: {"heavy_infantry": 3}}, "generals": {"chief": at}}

    sides = {"blue": side("Bleus", "B4"), "red": side("Rouges", "C1")}
    grid = "....\n.W..\n....\n....\n"
    return create_campaign(
        {"akeras": 1, "name": "Gué", "rules": "empire", "grid": grid, "factions": sides, **more}
    )


def declare(campaign, by, order, **arguments):
    with lock_campaign(campaign.pk) as writer:
        return receive(writer, seat_of(campaign, by), {"order": order, **arguments})[0]


def play(campaign, by, order, dice=None, **arguments):
    """Declared and approved. Returns the number of its entry."""
    declaration = declare(campaign, by, order, **arguments)
    if by != ORGA:
        with lock_campaign(campaign.pk) as writer:
            approve(writer, declaration, Approval(dice=dice), "ORGA")
    campaign.refresh_from_db()
    return declaration.entry_set.get().number


def stored(campaign):
    campaign.refresh_from_db()
    return load_world(campaign)


MOVING = {"table": {"turn": 1, "phase": "movement", "active": "fox"}}


def step(campaign, origin, to, die=None, patrols=3):
    return play(campaign, "fox", "move", [die] if die else None, to=to, patrols=patrols, **{"from": origin})


def take_back(campaign, number, **options):
    plan = plan_rewind(campaign, number)
    with lock_campaign(campaign.pk) as writer:
        rewind(writer, plan, "ORGA", **options)
    assert discrepancies(campaign) == []
    return stored(campaign)
