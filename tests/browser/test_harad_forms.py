"""The console's forms show what will apply, and the mask covers them."""

from playwright.sync_api import expect

from tests.harad.tabletop import war

from .tent import press


def test_the_spoils_follow_the_losses_typed_and_one_figure_changes_alone(tent):
    tent.pitch(war({"heavy_infantry": 5}, {"light_infantry": 9}))
    console = tent.open("orga", language="en")
    console.keyboard.press("b")
    console.locator('#winners [value="red"]').click()
    console.locator("#rewards > summary").click()
    lost, iron = (
        console.locator(f'[name="{name}"]') for name in ("losses.blue.light_infantry", "spoils.iron")
    )
    lost.fill("6")
    expect(iron).to_have_value("6")
    console.locator('[name="spoils.crown"]').fill("50")
    lost.fill("9")
    expect(console.locator("#aftermath")).to_contain_text("9 iron")
    expect(console.locator("#aftermath")).not_to_contain_text("captured")
    tent.check(console, "harad-result-spoils")
    console.locator("#verdict button.primary").click()
    expect(console.locator("#verdict")).to_have_count(0)
    assert tent.api("orga", "view")["factions"]["red"]["treasury"] == {"crown": 50, "iron": 9}


def test_the_mask_covers_a_spys_price_form_which_can_still_be_approved(tent):
    document = war({"spy_network": 1}, {"light_infantry": 1}) | {"battles": {}, "table": {}}
    document["factions"]["red"]["treasury"] = {"crown": 100}
    tent.pitch(document)
    console = tent.open("orga", language="en")
    tent.api("red", "orders", {"order": "spy", "at": "field", "action": "steal", "good": "wine"})
    expect(console.locator("#slot-queue .order")).to_have_count(1)
    console.locator("#mask").click()
    console.locator('#slot-queue [hx-get*="amend"]').first.click()
    expect(console.locator("#panel p.prose")).to_have_css("color", "rgba(0, 0, 0, 0)")
    for part in ("h2 > .who", "form > .fields > :first-child"):
        expect(console.locator(f"#panel {part}")).to_have_css("opacity", "0")
    tent.check(console, "harad-masked-price")
    press(console.locator("#panel"), "Approve")
    expect(console.locator("#slot-queue .order")).to_have_count(0)
    expect(console.locator("#toasts")).not_to_contain_text("Spies")
