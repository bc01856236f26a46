"""House rules as a file, copied from another campaign, and printed by `show_rules`."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError

from akeras.table.files import parse
from akeras.table.models import Campaign
from tests.commands import run

from .tables import declare, empire, harad, jis, stored

RULES = {
    "goods": {"mana": {}, "silk": {"name": "soie brodée"}},
    "orders": {"tax": {"cost": {"influence": 2}}},
}


def upload(desk, content, **fields):
    return desk.post("share-rules", file=SimpleUploadedFile("rules.yaml", content), **fields)


def printed(*arguments):
    return run("show_rules", *arguments).encode()


def test_a_download_is_previewed_then_applied_to_another_campaign(bench):
    file = bench(jis(house_rules=RULES)).page("download-rules").encode()
    desk = bench(campaign := jis(house_rules={"goods": {"amber": {}}}))
    declare(campaign, "fox", "tax")
    preview = upload(desk, file).text
    assert "Soie brodée is added" in preview and "It now costs 2 PI." in preview
    assert "mana" not in stored(campaign).catalogue.goods
    upload(desk, file, keep="")
    assert stored(campaign).house_rules.document["goods"].keys() == {"amber", "mana", "silk"}
    assert "Amber is removed" in upload(desk, file, mode="replace").text
    upload(desk, file, mode="replace", keep="")
    assert stored(campaign).house_rules.document == RULES


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"rules: harad\nhouse_rules: {goods: {silk: {}}}", "for another game"),
        (b"name: Nothing", "no house rules in this file"),
        (b"house_rules: [1]", "mapping"),
        (b"house_rules: {goods: 3}", "mapping"),
        (b"goods: {mana: {powr: 1}}", "Goods · mana · powr: There is no such field."),
        (b"specialisations: {farm: {removed: true}}", "in use: Renard"),
        (b"settings: {fog: thick}", "strict"),
        (b"settings: 3", "mapping"),
        (b"{", "neither YAML nor JSON"),
    ],
)
def test_a_file_that_cannot_work_is_refused_with_its_cause(bench, content, cause):
    desk = bench(campaign := jis())
    assert cause in upload(desk, content, keep="").text and not stored(campaign).house_rules


def test_house_rules_are_copied_from_a_campaign_of_the_same_game(bench):
    source, other = jis(house_rules=RULES), harad(house_rules={"goods": {"silk": {}}})
    desk = bench(campaign := jis())
    assert other.slug not in desk.page("share-rules")
    desk.post("share-rules", source=source.slug, keep="")
    assert stored(campaign).house_rules.document == RULES
    new = {"name": "Next year", "start": "jis"}
    assert "another game" in desk.client.post("/workshop/", new | {"house_rules": other.slug}).text
    desk.client.post("/workshop/", new | {"house_rules": source.slug})
    assert stored(Campaign.objects.get(name="Next year")).house_rules.document == RULES


@pytest.mark.parametrize("make", [jis, harad, empire])
def test_what_show_rules_prints_changes_nothing_when_uploaded(bench, make):
    campaign = make(house_rules={"goods": {"mana": {}, "old": {"removed": True}}})
    whole = parse(printed(campaign.slug))
    assert whole == parse(printed(campaign.slug, "--json"))
    assert whole["goods"]["old"] == {"removed": True} and "mana" in whole["goods"]
    assert "mana" not in parse(printed(campaign.rules))["goods"]
    assert "This changes nothing." in upload(bench(campaign), printed(campaign.slug), mode="replace").text


def test_show_rules_names_a_campaign_that_does_not_exist(db):
    with pytest.raises(CommandError, match="nowhere"):
        printed("nowhere")


def test_the_options_go_with_the_house_rules(bench):
    file = bench(harad(settings={"toll_price": 2})).page("download-rules").encode()
    desk = bench(campaign := harad(settings={"garrison": 5}))
    assert "20 → 2" in upload(desk, file).text
    upload(desk, file, keep="")
    assert (stored(campaign).settings.toll_price, stored(campaign).settings.garrison) == (2, 5)
    upload(desk, b"goods: {silk: {}}", mode="replace", keep="")
    assert stored(campaign).settings.garrison == 5
    upload(desk, file, mode="replace", keep="")
    assert (stored(campaign).settings.toll_price, stored(campaign).settings.garrison) == (2, 3)


def test_an_examples_house_rules_are_taken(bench):
    desk = bench(campaign := harad(factions={}, territories={}, borders=[]))
    assert "The example “Le Fond du jardin”" in desk.page("share-rules")
    desk.post("share-rules", source="rules:Le Fond du jardin", keep="")
    assert stored(campaign).catalogue.money == "button" and stored(campaign).settings.toll_price == 1
