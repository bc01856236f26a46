"""A take-back creates nothing, brings the cards back, and does its work outside the lock."""

import gc
import random
from collections import Counter
from contextvars import copy_context

import pytest
from asgiref.sync import async_to_sync, sync_to_async

from akeras.engine.refusals import Refused
from akeras.engine.viewers import ORGA
from akeras.engine.world import World
from akeras.table.campaigns import discrepancies
from akeras.table.disconnects import DisconnectWatcher
from akeras.table.models import Campaign, Seat
from akeras.table.queue import rewind as rewinding
from akeras.table.queue.approval import Approval, approve
from akeras.table.queue.declaring import receive
from akeras.table.queue.rewind import plan_rewind, rewind
from akeras.table.queue.undo import undoable
from akeras.table.writer import lock_campaign
from tests.campaigns import seat_of

from ..forms import Form, admin_page
from .tables import MOVING, declare, empire, harad, jis, play, step, stored, take_back

pytestmark = pytest.mark.django_db


def correct(campaign, changes):
    return play(campaign, ORGA, "correct", changes=changes, reason="Recompte")


def florins(campaign):
    return [stored(campaign).stock(key, "florin") for key in ("fox", "owl")]


def after_a_gift():
    campaign = jis()
    correct(campaign, {"factions.fox.treasury.florin": 50})
    return campaign, play(campaign, "fox", "give", to="owl", goods={"florin": 40})


def set_florins(how, editor, count):
    campaign, owl = editor.campaign, {"factions": {"owl": {"treasury": {"florin": count}}}}
    if how == "correction":
        correct(campaign, owl)
    elif how == "workshop":
        editor.edit("amend", now=owl)
    elif how == "admin":
        florin = campaign.faction_set.get(key="owl").treasury_set.get(good="florin")
        Form(editor.client, florin).save(count=count)
    else:
        asked = declare(campaign, "owl", "request", text="Un trésor ?")
        with lock_campaign(campaign.pk) as writer:
            approve(writer, asked, Approval(ruling={"changes": owl}), "Iseult")


@pytest.mark.parametrize("how", ["correction", "workshop", "admin", "ruling"])
def test_a_later_edit_of_a_count_is_replayed_as_its_difference_under_its_own_author(bench, orga, how):
    campaign, gift = after_a_gift()
    set_florins(how, bench(campaign), 45)
    author = campaign.entry_set.latest("number").author
    assert "Florins 0 → 5" in orga(campaign, f"take-back?entry={gift}").text
    plan = plan_rewind(campaign, gift)
    with lock_campaign(campaign.pk) as writer:
        rewind(writer, plan, "Somebody else")
    assert florins(campaign) == [50, 5] and discrepancies(campaign) == []
    again = campaign.entry_set.latest("number")
    assert again.author == author and "45" not in " ".join(map(str, [again, *again.event_set.all()]))
    take_back(campaign, 2)
    assert florins(campaign) == [0, 5]


@pytest.mark.parametrize("how", ["correction", "workshop", "admin"])
def test_an_edit_that_took_away_what_is_no_longer_there_is_dropped_and_the_preview_says_so(bench, orga, how):
    campaign, gift = after_a_gift()
    set_florins(how, bench(campaign), 10)
    preview = orga(campaign, f"take-back?entry={gift}").text
    assert "1 later entry cannot be applied again" in preview
    assert "Florins: it took away 30, and there would be only 0." in preview
    take_back(campaign, gift)
    assert florins(campaign) == [50, 0]


def test_pieces_moved_by_a_correction_are_not_doubled_and_a_setting_is_not_added_up():
    campaign = jis(**MOVING)
    move = step(campaign, "A1", "B1", die=1)
    correct(campaign, {"factions.fox.units": {"B1": None, "B2.patrol": 3}})
    assert take_back(campaign, move).factions["fox"].units == {"A1": {"patrol": 3}}

    campaign = harad()
    first = correct(
        campaign, {"settings.garrison": 9, "factions.sun.tax_rate": 30, "territories.a.garrison": 9}
    )
    correct(campaign, {"settings.garrison": 10, "factions.sun.tax_rate": 40, "territories.a.garrison": 10})
    world = take_back(campaign, first)
    assert (world.settings.garrison, world.factions["sun"].tax_rate) == (10, 40)
    assert world.territories["a"].garrison == world.territories["c"].garrison + 1


def test_a_unit_mended_where_it_no_longer_stands_does_not_become_a_second_one():
    campaign = empire()
    move = correct(campaign, {"factions.blue.units": {"B4": None, "A4.heavy_infantry": 2}})
    correct(campaign, {"factions.blue.units.A4.heavy_infantry": 3})
    assert take_back(campaign, move).factions["blue"].units == {"B4": {"heavy_infantry": 3}}


def test_a_take_back_crosses_a_resize_only_if_the_squares_kept_their_names(bench, orga):
    editor = bench(campaign := jis())
    loss = correct(campaign, {"factions.fox.units.A1.patrol": 2})
    editor.edit("resize", columns=6, rows=3)
    assert take_back(campaign, loss).factions["fox"].units == {"A1": {"patrol": 3}}
    loss = correct(campaign, {"factions.fox.units.A1.patrol": 2})
    editor.edit("resize", columns=7, rows=3, columns_at="left")
    assert orga(campaign, f"take-back?entry={loss}", status=409).json()["code"] == "places_renamed"
    for route in ("undo", "redo"):
        assert editor.send(route, entry=loss + 1).status_code == 200
    orga(campaign, f"take-back?entry={loss}", status=409)
    assert take_back(campaign, undoable(campaign)[0].number).factions["fox"].units == {"A1": {"patrol": 2}}


def test_a_take_back_and_an_edit_warn_before_waiting_orders_lapse(bench, orga):
    editor = bench(campaign := harad())
    editor.edit("add_factions", names="Cerf")
    waiting = declare(campaign, "cerf", "request", text="Une trêve ?")
    form, page = {"stamp": plan_rewind(campaign, 2).stamp, "may_lapse": 0}, "take-back?entry=2"
    assert 'name="may_lapse" value="0"' in orga(campaign, page).text
    warned = orga(campaign, page, form).text
    assert "1 waiting order will lapse." in warned and 'name="may_lapse" value="1"' in warned
    for route, body in (("edits", {"edit": "remove_faction", "faction": "cerf"}), ("undo", {"entry": 2})):
        assert editor.send(route, may_lapse=0, **body).json()["lapsing"] == 1
    assert "cerf" in stored(campaign).factions
    orga(campaign, page, form | {"may_lapse": 1}, 302)
    waiting.refresh_from_db()
    assert waiting.status == "lapsed"


def test_an_order_is_forced_again_only_past_what_the_orga_waived():
    campaign, gift = after_a_gift()
    with lock_campaign(campaign.pk) as writer:
        body = {"order": "give", "by": "owl", "to": "fox", "goods": {"florin": 41}, "force": True}
        receive(writer, seat_of(campaign, ORGA), body)
    assert [redo.code for redo in plan_rewind(campaign, gift).redos] == ["cannot_pay"]
    assert take_back(campaign, gift) and florins(campaign) == [50, 0]


def totals(world):
    found = Counter()
    for faction in world.factions.values():
        for counts in (faction.treasury, *faction.units.values()):
            found.update(counts)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_a_take_back_creates_nothing(bench, seed):
    """Gifts and moves by hand keep the totals. So these are the first totals plus what each edit that
    still stands added when it was first made."""
    rng, editor = random.Random(seed), bench(campaign := jis())
    correct(campaign, {"factions.fox.treasury.rope": 30, "factions.owl.treasury.rope": 30})
    start, added = totals(stored(campaign)), []
    for _ in range(14):
        (one, other), before = rng.sample(["fox", "owl"], 2), stored(campaign)
        at, held = rng.choice(sorted(before.factions[one].units)), before.stock(one, "rope")
        count = {"treasury": {"rope": max(0, held + rng.choice([-9, -4, 3, 8]))}}
        pieces = {"units": {at: {"patrol": before.factions[one].patrols_at(at) % 4 + 1}}}
        edit, to = {"factions": {one: rng.choice([count, pieces])}}, rng.choice(["A2", "B2", "B3", "D1"])
        choice = rng.choice(["give", "move", "correct", "amend"])
        if choice == "give" and held:
            play(campaign, one, "give", to=other, goods={"rope": rng.randint(1, held)})
        elif choice == "move" and to != at:
            play(
                campaign,
                ORGA,
                "move_pieces",
                faction=one,
                to=to,
                units={"patrol": 1},
                reason="!",
                **{"from": at},
            )
        elif choice == "amend":
            editor.edit("amend", now={"factions": {one: {"treasury": {"rope": held + 5}}}})
        else:
            correct(campaign, edit if held else {"factions": {one: pieces}})
        now = totals(stored(campaign))
        now.subtract(totals(before))
        added.append(now)
    for _ in range(4):
        numbers = sorted(undoable(campaign).filter(number__gt=2).values_list("number", flat=True))
        rank = rng.randrange(len(numbers) // 2)
        stands = (
            [True] * rank
            + [False]
            + [bool(redo.again) for redo in plan_rewind(campaign, numbers[rank]).redos]
        )
        added = [each for each, kept in zip(added, stands, strict=True) if kept]
        expected = start.copy()
        for each in added:
            expected.update(each)
        assert totals(take_back(campaign, numbers[rank])) == expected


def test_a_plan_holds_one_world_and_is_made_before_the_lock(orga, monkeypatch):
    campaign = jis()
    numbers = [play(campaign, "owl", "give", to="fox", goods={"rope": 1}) for _ in range(25)]

    def worlds():
        gc.collect()
        return sum(World in type(each).__mro__ for each in gc.get_objects())

    before, plan = worlds(), plan_rewind(campaign, numbers[0])
    assert len(plan.redos) == 24 and worlds() <= before + 1
    monkeypatch.setattr(rewinding, "_plan", None)
    orga(campaign, f"take-back?entry={numbers[0]}", {"stamp": plan.stamp}, 302)
    assert stored(campaign).stock("fox", "rope") == 24
    with pytest.raises(Refused, match="moved on"), lock_campaign(campaign.pk) as writer:
        rewind(writer, plan, "ORGA")


def test_too_deep_a_take_back_is_refused_at_once(orga, monkeypatch):
    campaign = jis()
    first, second, _ = (play(campaign, "fox", "tax") for _ in range(3))
    monkeypatch.setattr(rewinding, "DEEPEST", 2)
    refusal = orga(campaign, f"take-back?entry={first}", status=409).json()
    assert refusal["code"] == "too_deep" and "2 entries back at most, and this one is 3" in refusal["message"]
    orga(campaign, f"take-back?entry={second}")


def cards(campaign, key):
    seats = campaign.seat_set.filter(revoked=False, faction__key=key)
    return set(seats.values_list("token", "code", "public_id", "role"))


@pytest.mark.parametrize("where", ["workshop", "admin"])
def test_the_cards_of_a_removed_faction_work_again_after_an_undo(bench, client, where):
    editor = bench(campaign := harad())
    moon = campaign.faction_set.get(key="moon")
    Seat.objects.create(campaign=campaign, faction=moon, role="general")
    lost = Seat.objects.create(campaign=campaign, faction=moon, role="player", revoked=True)
    printed, link = cards(campaign, "moon"), seat_of(campaign, "moon").link
    waiting = declare(campaign, "moon", "request", text="Une trêve ?")
    if where == "admin":
        editor.client.post(admin_page(moon, "delete"), {"post": "yes"})
    else:
        editor.edit("remove_faction", faction="moon")
    assert client.get(link).status_code == 401
    play(campaign, ORGA, "undo", entry=2)
    waiting.refresh_from_db()
    assert (cards(campaign, "moon"), waiting.status, len(printed)) == (printed, "pending", 2)
    assert (client.get(link).status_code, client.get(lost.link).status_code) == (302, 401)


def test_cards_follow_a_redo_and_a_take_back_and_never_open_a_namesake(bench):
    editor = bench(campaign := harad())
    editor.edit("add_factions", names="Cerf")
    first = cards(campaign, "cerf")
    editor.send("undo", entry=2)
    editor.send("redo", entry=2)
    assert cards(campaign, "cerf") == first
    editor.edit("paint", field="terrain", terrain="mountain", places=["isle"])
    editor.edit("remove_faction", faction="cerf")
    editor.edit("add_factions", names="Cerf")
    second = cards(campaign, "cerf")
    assert len(second) == 1 and second != first
    take_back(campaign, 5)
    assert cards(campaign, "cerf") == second
    take_back(campaign, undoable(campaign)[1].number)
    assert cards(campaign, "cerf") == first


def test_the_workshop_asks_before_reaching_past_play_and_says_what_it_undid(bench):
    editor = bench(campaign := jis())
    editor.edit("amend", now={"settings": {"fog": "strict"}})
    play(campaign, "fox", "tax")
    for route, word, fog in (("undo", "Undone", "open"), ("redo", "Redone", "strict")):
        asked = editor.send(route, entry=2)
        assert (asked.status_code, asked.json()["code"]) == (409, "past_play")
        assert "Fog" in asked.json()["message"] and stored(campaign).settings.fog != fog
        assert editor.send(route, entry=2, past_play=True).json()["done"].startswith(f"{word}: Changed: Fog")
        assert stored(campaign).settings.fog == fog
        play(campaign, "fox", "tax")


def test_the_work_stops_when_its_client_has_left():
    campaign = jis()
    number = play(campaign, "fox", "tax")

    async def leave():
        return {"type": "http.disconnect"}

    async def view(scope, receive, send):
        await receive()
        await sync_to_async(plan_rewind)(campaign, number)

    with pytest.raises(Refused, match="closed before"):
        copy_context().run(async_to_sync(DisconnectWatcher(view).__call__), {}, leave, None)
    assert plan_rewind(campaign, number).target.number == number


def test_a_clone_as_prepared_keeps_all_that_came_before_play_and_may_be_deleted(bench):
    editor = bench(campaign := jis(table={}))
    play(campaign, ORGA, "prepare_scene", name="Présage")
    play(campaign, ORGA, "open_session")
    assert "Delete it" not in editor.page() and editor.post("delete").status_code == 409
    play(campaign, ORGA, "undo")
    editor.edit("add_factions", names="Cerf")
    play(campaign, ORGA, "set_mission", text="Tenir le gué")
    prepared = stored(campaign).document()
    assert "Delete it" in editor.page()
    play(campaign, ORGA, "open_session")
    editor.post("clone", name="Valbrume", as_prepared="on")
    assert stored(Campaign.objects.latest("pk")).document() == prepared
    editor.post("rehearse", name="Essai du samedi")
    assert Campaign.objects.get(rehearsal=True).name == "Essai du samedi"
    play(campaign, ORGA, "undo")
    assert editor.post("delete").status_code == 302
