"""Every case file in tests/cases, played through the real queue."""

import pytest

from akeras.table.cases.runner import Failure, play_case

from .case_files import BOOKS

CASES = [
    pytest.param(book.campaign, case, id=f"{name}: {case['name']}")
    for name, book in BOOKS.items()
    for case in book.cases
]


@pytest.mark.django_db
@pytest.mark.parametrize(("campaign", "case"), CASES)
def test_case(campaign, case):
    play_case(campaign, case)


TAX = {"by": "fox", "order": "tax"}
KIOSK = {"by": "fox", "order": "use", "specialisation": "trade_kiosk"}


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (TAX | {"refused": True}, "was not refused"),
        (TAX | {"by": "owl"}, "was refused"),
        (TAX | {"by": "owl", "refused": "cannot_pay"}, "not_your_turn"),
        (TAX | {"by": "wolf", "refused": True}, "no faction wolf"),
        (TAX | {"order": "taks", "refused": True}, "no order"),
        (TAX | {"twice": True, "refused": True}, "no such field"),
        (TAX | {"dice": [1]}, "Too many dice"),
        ({"by": "orga", "order": "undo", "dice": [1]}, "no dice"),
        (KIOSK, "Too few dice"),
        (KIOSK | {"dice": [7], "refused": True}, "not a face"),
        ({"expect": {"factions.fox.influence": 7}}, "is 8, not 7"),
        ({"expect": {"factions.fox.camp": {"at": "B2"}}}, "factions.fox.camp is"),
        ({"expect": {"factions.dead.npc": 1}}, "is true, not 1"),
        ({"expect": {"factions.fox.treasury.gold": 0}}, "not a path"),
        ({"expect": {"factions.wolf.units": None}}, "not a path"),
        ({"expect": {"battles.Z9": None}}, "not a path"),
        ({"as": "wolf", "expect": {"battles": None}}, "no faction wolf"),
    ],
)
def test_a_wrong_step_fails_its_case(step, cause):
    case = {"given": {"factions.fox.camp.specialisations": ["trade_kiosk"]}, "steps": [step]}
    with pytest.raises(Failure, match=cause):
        play_case(BOOKS["jis-upkeep"].campaign, case)
