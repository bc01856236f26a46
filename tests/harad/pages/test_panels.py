"""What each seat's pages offer."""

import re

import pytest

from akeras.table.models import Campaign
from akeras.table.storage.worlds import state_of
from strategy.harad.rules.state import Battle, Headcount
from strategy.harad.rules.turns import forecast_turn
from strategy.harad.rules.war.fighters import fighter_counts
from strategy.harad.ui.panels import PANELS

from ...campaigns import correct, exported, order
from .samples import as_shown, lit, offered


def kinds(response):
    return {body["order"] for body in offered(response)} | set(
        re.findall(r"panel/form\?order=(\w+)", response.text)
    )


def test_reach_follows_the_units_chosen_and_marks_forced_marches_and_rivers(sit):
    north = sit("north")
    assert lit(north("panel/troop?by=north&from=field")) == {
        "keep": {"near"}, "heath": {"near"}, "oasis": {"near", "hostile"},
        "bank": {"forced"}, "souk": {"forced", "hostile"},
    }  # fmt: skip
    riders = lit(north("panel/troop?by=north&from=field&light_infantry=0"))
    assert riders["bank"] == {"near"}
    assert "wood" not in riders
    ford = north("panel/troop?by=north&from=field&to=bank&way=bank")
    assert "stops it at field" in ford.text
    assert offered(ford)[0]["path"] == ["bank"]


def test_a_march_can_burn_on_its_way_and_annex_at_its_end(sit):
    plain = offered(sit("north")("panel/troop?by=north&from=field&to=oasis"))
    assert [(each.get("then"), each.get("scorch")) for each in plain] == [
        (None, None),
        ("annex", None),
        ("pillage", None),
        (None, "oasis"),
    ]
    burning = sit("north")("panel/troop?by=north&from=field&to=heath&scorch=field")
    deeds = [(each.get("then"), each["scorch"]) for each in offered(burning)]
    assert deeds == [(None, "field"), ("annex", "field")]
    assert re.findall(r">\s*(Burn [^<]*)<", burning.text) == [
        "Burn field on the way",
        "Burn field, annex heath",
    ]


def test_a_raid_warns_of_the_raiders_own_spies_only(sit, campaign):
    warning, raid = "destroys your spies there", "panel/troop?by=north&from=field&to=oasis"
    correct(campaign, {"factions.south.units.oasis.spy_network": 1})
    assert warning not in sit("north")(raid).text
    correct(campaign, {"factions.north.units.oasis": {"spy_network": 1}})
    assert warning in sit("north")(raid).text


def test_the_queue_names_an_offers_escort_and_its_card_says_that_an_answer_waits(sit, campaign):
    escort = {"at": "keep", "units": {"heavy_infantry": 2}}
    offer = order(
        campaign, "north", order="offer", to="south", route="caravan", give={"iron": 2}, escort=escort
    )
    assert "escorted by 2 heavy infantry" in sit("orga")().text
    sit("orga")(f"orders/{offer.public_id}/approve", json={})

    def card():
        return re.search(r'id="deal-.*?</article>', sit("south")().text, re.DOTALL)[0]

    assert "Waiting for the ORGA" not in card()
    order(campaign, "south", order="accept", **{"from": "north"})
    assert "Waiting for the ORGA" in card()


def test_a_planned_voyage_goes_on_from_where_the_plan_leaves_it(sit, campaign):
    north = sit("north")
    for query, kind in [
        ("from=keep&to=bay", "embark"),
        ("from=bay&to=gulf", "voyage"),
        ("from=gulf", "attack_at_sea"),
    ]:
        (body,) = offered(north(f"panel/troop?by=north&{query}"))
        assert body["order"] == kind
        assert north("orders", json=body).status_code == 201
    assert campaign.declaration_set.get(kind="embark").arguments["units"] == {"heavy_infantry": 4}
    tired = north("panel/troop?by=north&from=gulf&to=souk")
    assert not offered(tired)
    assert "none is left" in tired.text


def test_each_officer_is_offered_its_own_orders_and_sees_its_team_mates(sit, campaign):
    orga, north = sit("orga"), campaign.faction_set.get(key="north").pk
    for _ in range(2):
        assert (
            orga("cards", {"factions": [north], "roles": ["chief", "general", "merchant"]}).status_code == 302
        )
    assert orga("cards", {"factions": [north], "roles": ["guild"], "grants": ["convert"]}).status_code == 302
    assert orga("cards", {"factions": [north], "roles": ["orga"]}).status_code == 400

    def orders_of(role):
        pages = (
            "",
            "panel/place?at=field",
            "panel/troop?by=north&from=field&to=heath",
            "panel/partner?to=south",
        )
        return set().union(*(kinds(as_shown(sit("north", role)(page))) for page in pages)) - {
            "finish",
            "request",
        }

    general, merchant = (
        {"recruit", "upgrade", "march"},
        {"convert", "breed", "harness", "research", "set_toll"},
    )
    assert (orders_of("general"), orders_of("merchant"), orders_of("guild")) == (
        general,
        merchant,
        {"convert"},
    )
    assert "Granted by the ORGA: Convert." in sit("north", "guild")().text
    assert orders_of("chief") == general | merchant | {"set_tax", "treaty"}
    assert sit("north", "merchant")("orders", json={"order": "march", "from": "field"}).status_code == 403

    sit("north", "general")("orders", json={"order": "recruit", "at": "keep", "unit": "heavy_infantry"})
    page = sit("north", "merchant")().text
    assert "Recruit 1 heavy infantry" in page
    assert re.search(r'4\s+<span class="after">→ 1</span>\s*</b>\s*<small>Iron', page)


def test_the_forecast_warns_of_a_famine_until_the_plan_mends_it(sit):
    north = sit("north")
    assert "6 food short at the end of this turn" in north().text
    north("orders", json={"order": "convert", "good": "horse"})
    assert "3 food short at the end of this turn" in north().text
    north("orders", json={"order": "convert", "good": "horse"})
    assert "food short" not in north().text


def test_the_offer_form_proposes_the_open_routes_and_says_why_the_others_are_closed(sit):
    page = sit("north")("panel/offer?to=south&route=caravan")
    assert re.findall(r'data-ask="route" value="(\w+)"', page.text) == ["direct", "caravan", "allied_caravan"]
    assert "The caravan costs 60 crowns" in page.text
    assert "This needs a trade ship" in page.text
    assert offered(page) == [{"order": "offer", "by": "north", "to": "south", "route": "caravan"}]


def test_an_escort_is_chosen_among_the_units_of_one_territory(sit):
    page = sit("north")("panel/offer?to=south&route=caravan&escort=keep")
    assert re.findall(r'name="escort.units.(\w+)"', page.text) == ["heavy_infantry"]
    assert offered(page)[0]["escort"] == {"at": "keep"}
    assert "escort" not in offered(sit("north")("panel/offer?to=south&route=direct&escort=keep"))[0]


def test_a_march_says_why_nothing_can_be_taken_from_a_nation_at_peace(sit, campaign):
    assert "not at war" not in sit("north")("panel/troop?by=north&from=field&to=oasis").text
    order(campaign, order="set_relation", faction="north", relation="neutral", **{"with": "south"})
    assert "not at war" in sit("north")("panel/troop?by=north&from=field&to=oasis").text


def test_a_caravan_is_priced_and_robbed_from_the_console(sit, campaign):
    offer = order(campaign, "north", order="offer", to="south", route="caravan", give={"iron": 2})
    orga = sit("orga")
    assert 'name="ruling.cost" value="60"' in orga(f"panel/amend?id={offer.public_id}").text
    orga(f"orders/{offer.public_id}/approve", json={})
    order(campaign, order="accept", by="south", **{"from": "north"})
    (caravan,) = exported(campaign)["caravans"]
    form = orga(f"panel/robbery?caravan={caravan}")
    assert 'name="outward.iron" value="2"' in form.text
    assert orga("orders", json=offered(form)[0] | {"outward": {"iron": 1}, "for": "south"}).status_code == 201
    assert exported(campaign)["caravans"][caravan]["give"] == {"iron": 1}


def test_an_order_that_waits_for_its_price_does_not_hold_up_its_batch(sit, campaign):
    order(campaign, "north", order="research", subject="Sails")
    convert = order(campaign, "north", order="convert", good="horse")
    batch = re.search(r'data-post="plans/approve" data-body="([^"]*)"', sit("orga")().text)
    assert re.findall("[0-9a-f]{8,}", batch[1]) == [convert.public_id]


def test_the_nation_that_has_waited_longest_is_served_first(sit, campaign):
    order(campaign, "south", order="set_tax", rate=20)
    order(campaign, "north", order="set_tax", rate=20)
    assert re.findall(r'id="batch-(\w+)"', sit("orga")().text)[:2] == ["south", "north"]


def test_a_technology_needs_no_modifier_and_a_caravan_no_escort_to_be_approved(sit, campaign):
    research = order(campaign, "north", order="research", subject="Sails")
    offer = order(campaign, "north", order="offer", to="south", route="caravan", give={"iron": 2})
    forms = "".join(sit("orga")(f"panel/amend?id={each.public_id}").text for each in (research, offer))
    assert re.findall(r'name="([\w.]+)"[^>]* required', forms) == ["amend.to", "amend.route"]


def test_a_spys_price_folds_luxuries_away_and_asks_a_size_only_for_harm(sit, campaign):
    correct(
        campaign, {"factions.north.units.oasis.spy_network": 1, "factions.north.units.bank.spy_network": 1}
    )
    spy = order(campaign, "north", order="spy", at="oasis", action="sabotage")
    shown, folded = sit("orga")(f"panel/amend?id={spy.public_id}").text.split("Other resources", 1)
    assert "ruling.cost.horse" in shown
    assert "ruling.cost.jade" in folded
    assert "ruling.size" in folded
    move = order(campaign, "north", order="spy", at="bank", action="move", target="field")
    assert "ruling.size" not in sit("orga")(f"panel/amend?id={move.public_id}").text


def test_a_phone_is_told_of_a_war_and_of_a_treaty_to_answer(sit, campaign):
    assert 'data-notice="You are at war with north."' in sit("south")().text
    order(campaign, order="treaty", by="north", relation="neutral", **{"with": "south"})
    assert 'data-notice="north proposes a treaty.' in sit("south")().text


def test_the_purse_leaves_out_the_harvest_that_a_later_order_waits_for(sit, campaign):
    order(campaign, order="next_phase")
    order(campaign, "north", order="convert", good="horse")
    assert re.search(r'title="Crowns">.*?</svg>(\d+)', sit("north")().text)[1] == "100"


def test_prisoners_can_be_freed_executed_or_ransomed(sit, campaign):
    correct(campaign, {"factions.north.prisoners.south": 3})
    assert {"release", "execute"} <= kinds(sit("north")("panel/partner?to=south"))
    assert 'name="give.prisoners"' in sit("north")("panel/offer?to=south").text
    assert 'name="get.prisoners"' in sit("south")("panel/offer?to=north").text


def test_only_its_own_side_is_offered_to_decline_a_battle(sit, campaign):
    order(campaign, order="march", by="north", path=["oasis"], **{"from": "field"})
    order(campaign, order="next_phase")
    assert offered(sit("north")("panel/battle?at=oasis")) == [
        {"order": "answer_call", "at": "oasis"},
        {"order": "decline", "by": "north", "at": "oasis"},
    ]
    assert [body.get("to", body["order"]) for body in offered(sit("south")("panel/battle?at=oasis"))] == [
        "answer_call",
        "souk",
        "field",
        "heath",
    ]
    assert not offered(sit("screen")("panel/battle?at=oasis"))


def test_the_result_form_infers_the_winner_and_says_what_becomes_of_the_beaten(sit, campaign):
    order(campaign, order="march", by="north", path=["oasis"], **{"from": "field"})
    order(campaign, order="next_phase")
    order(campaign, order="next_phase")
    form = sit("orga")("panel/result?at=oasis&fielded_attacker=6&fallen_attacker=6&fielded_defender=4")
    assert offered(form) == [
        {"order": "settle_battle", "at": "oasis", "reference": "1/north/south", "winner": "south"}
    ]
    assert "falls back" not in form.text
    assert "falls back on field" in sit("orga")("panel/result?at=oasis&winner=south").text
    careless = sit("orga")("panel/result?at=oasis&fallen_attacker=6")
    assert not offered(careless)
    assert "Enter how many fought" in careless.text


def test_a_battles_sheet_names_the_modifiers_and_the_forced_march_to_the_orga_alone(sit, campaign):
    order(campaign, order="grant_modifier", faction="north", effect="power", size=2, name="Banner")
    order(campaign, order="march", by="north", path=["heath", "oasis"], **{"from": "field"})
    order(campaign, order="next_phase")
    for words in ("Banner: Power +2", "forced march have no bonus"):
        assert words in sit("orga")("sheet/battles").text
        assert words not in sit("south")("panel/battle?at=oasis").text


@pytest.mark.parametrize("name", ["nation", "robbery", "modifier", "battles", "result", "marches", "closing"])
def test_the_orgas_panels_are_closed_to_the_other_seats(sit, campaign, name):
    deal = {"from": "north", "to": "south", "route": "caravan"}
    correct(campaign, {"factions.north.units.oasis.light_infantry": 1, "caravans.k": deal})
    correct(campaign, {"battles.oasis": {"attacker": "north", "defender": "south"}})
    query = f"{name}?by=north&at=oasis&caravan=k"
    assert sit("orga")(f"panel/{query}").status_code == 200
    assert {
        sit(who)(f"{way}/{query}").status_code for who in ("north", "screen") for way in ("panel", "sheet")
    } == {404}


def test_a_player_who_asks_for_a_rivals_accounts_gets_its_own(sit):
    assert sit("north")("panel/forecast?by=south").text == sit("north")("panel/forecast").text


@pytest.mark.parametrize("junk", ["", "-1", "99999999999999999999", "²", "nowhere,,", "<i>"])
def test_a_spoilt_query_is_ignored_or_not_found_and_names_stay_text(sit, campaign, junk):
    correct(campaign, {"battles.oasis": {"attacker": "north", "defender": "south"}})
    extras = (
        "count galley light_infantry way scorch route winner edit fallen_attacker fielded_attacker v caravan"
    )
    spoilt, orga = "&".join(f"{name}={junk}" for name in extras.split()), sit("orga")
    for name in PANELS:
        for known in ("at=oasis&by=north&from=keep&to=field", f"at={junk}&by={junk}&from={junk}&to={junk}"):
            response = orga(f"panel/{name}?{known}&{spoilt}")
            assert response.status_code in (200, 404)
            assert "<i>" not in response.text
            assert "<b>Keep" not in response.text


@pytest.mark.parametrize(
    ("power", "muster", "fielded"),
    [
        ((12, 6), (10, 10, 0), (10, 5)),
        ((12, 6), (10, 1, 5), (11, 5)),
        ((6, 6), (0, 0, 7), (3, 3)),
        ((40, 1), (8, 8, 0), (8, 1)),
        ((0, 0), (3, 3, 0), (3, 3)),
        ((5, 5), (9, 0, 0), ()),
        ((5, 5), (0, 0, 1), ()),
        ((2, 1), (10**9, 10**9, 0), (10**9, 5 * 10**8)),
    ],
)
def test_the_fighters_to_field_follow_the_power(power, muster, fielded):
    battle = Battle(attacker="a", defender="d", power={"attacker": power[0], "defender": power[1]})
    people = Headcount(attacker=muster[0], defender=muster[1], npcs=muster[2])
    assert tuple(fighter_counts(battle, people).values()) == fielded


def test_each_pencil_applied_unchanged_changes_nothing_even_in_a_famine(campaign, sit):
    correct(campaign, {"table.phase": "resolution", "factions.north.prisoners.south": 30})
    orga = sit("orga")

    def outcome():
        north = forecast_turn(state_of(Campaign.objects.get()).world).world.factions["north"]
        return north.units, north.treasury, north.prisoners

    before = outcome()
    lines = re.findall(r'data-ask="edit" value="(north[^"]+)"', orga("panel/closing").text)
    assert {"upkeep", "famine"} <= {line.split(".")[1] for line in lines}
    for line in lines:
        page = orga(f"panel/closing?edit={line}")
        counts = {item: int(n) for item, n in re.findall(r'name="counts.(\w+)" value="(\d+)"', page.text)}
        body = next(each for each in offered(page) if each["order"] == "amend_line")
        assert orga("orders", json=body | {"counts": counts}).status_code == 201
        assert outcome() == before, line
