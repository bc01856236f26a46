"""The tokens and arrows that every game's map shares."""

from xml.etree.ElementTree import fromstring

from django.utils import translation

from akeras.table.ui.arrows import Arrow, draw_arrows
from akeras.table.ui.tokens import BLOCK, DISC, Badge, Token, draw_tokens

VIEW_BOX = "0 0 100 100"
PATROL = Token(DISC, "#123456", "star", 3, id="patrol-A1", place="A1", label="A1", centre=(32, 32))


def test_a_name_stays_text():
    name = '"><script>alert(1)</script> & Co'
    [token] = fromstring(draw_tokens([PATROL._replace(label=name)], VIEW_BOX))
    assert token.get("aria-label") == name


def test_a_token_that_changes_changes_one_line():
    other = PATROL._replace(id="patrol-B2", place="B2")
    before = draw_tokens([PATROL, other], VIEW_BOX).splitlines()
    after = draw_tokens([PATROL, other._replace(number=4)], VIEW_BOX).splitlines()
    [changed] = set(after) - set(before)
    assert ">4</text>" in changed and changed.count("<text") == 1


def test_an_icon_may_be_a_picture():
    drawn = fromstring(PATROL._replace(icon="pictures/boar").svg)
    assert drawn.find(".//image").get("href") == "pictures/boar"


def test_french_puts_no_comma_in_a_coordinate():
    token = Token(BLOCK, "red", "star", scale=0.5, badges=(Badge(1, 2, 15, 15, icon="star"),))
    with translation.override("fr"):
        drawn = fromstring(token.svg)
    assert drawn.find("g").get("transform") == "translate(0 0) scale(0.50)"
    assert (drawn.find(".//rect").get("x"), drawn.findall(".//use")[-1].get("x")) == ("-6.5", "-5.5")


def test_both_kinds_of_arrow_name_their_order_and_say_if_they_are_secret():
    arrows = [Arrow.between((0, 0), (64, 0), "red"), Arrow.along("M0 0l9 9", "red", "abc", secret=True)]
    drawn = fromstring(draw_arrows(arrows, VIEW_BOX))
    assert [(each.get("data-for"), "secret" in each.get("class").split()) for each in drawn] == [
        (None, False),
        ("order-abc", True),
    ]
