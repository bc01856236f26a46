from copy import deepcopy

from akeras.table.campaigns import create_campaign, discrepancies

from ..campaigns import exported, order
from ..harad.pages.samples import COAST


def test_a_war_declared_in_the_workshop_ends_the_offers_between_the_two(bench):
    document = deepcopy(COAST)
    del document["factions"]["north"]["enemies"]
    campaign = create_campaign(document)
    order(campaign, order="offer", by="north", to="south", give={"iron": 1}, route="direct")
    assert len(exported(campaign)["offers"]) == 1

    world = bench(campaign).edit("amend", now={"factions": {"north": {"enemies": ["south"]}}})
    assert world.at_war("north", "south")
    assert (world.offers, discrepancies(campaign)) == ({}, [])
