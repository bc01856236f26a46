"""Resolves a combat. Each step calls the next, or stops to wait for a player's answer."""

from akeras.engine.dice import DiceGroup
from akeras.engine.news import News, NewsKind
from akeras.engine.order_context import OrderContext
from akeras.engine.text import say, say_count

from .constants import ORDER, POINTS, SIDES
from .field import Unit
from .hexes import distance
from .labels import LABELS, elements, general_title, points
from .odds import Odds, combat_odds
from .reactions import can_react, can_set_example
from .state import Combat, Opening, Roll, RollKind
from .turns import check_broken, move_unit
from .volleys import Volley, aim
from .world import EmpireWorld


def open_combat(world: EmpireWorld, origin: str, to: str, extra_dice: int, context: OrderContext) -> None:
    combat = Combat.model_construct(origin=origin, to=to, stage="defence", extra_dice=extra_dice)
    world.table.combat, world.table.rolls = combat, []
    if not can_react(world, origin, to):
        roll(world, combat, "attack", context)


def lead_dice(world: EmpireWorld, unit: Unit) -> int:
    return world.numbers.lead_dice.value if "led" in unit.status else 0


def odds_of(world: EmpireWorld, origin: str, to: str, extra_dice: int, ambush: bool = False) -> Odds:
    field = world.field
    attacker, defender = field.units[origin], field.units[to]
    extra_dice += lead_dice(world, attacker)
    return combat_odds(field, attacker, defender, extra_dice, lead_dice(world, defender), ambush)


def roll(world: EmpireWorld, combat: Combat, kind: RollKind, context: OrderContext) -> None:
    field, attacking = world.field, kind == "attack"
    origin, to = (combat.origin, combat.to) if attacking else (combat.to, combat.origin)
    roller = field.units[origin]
    extra_dice = lead_dice(world, roller) + (combat.extra_dice if attacking else 0)
    volley = aim(field, roller, field.units[to], extra_dice, riposte=not attacking)
    world.factions[roller.side].unmark(origin, "led")
    names = {"what": LABELS[kind], "who": world.who(roller.side), "unit": world.unit_name(origin)}
    [dice] = context.dice.roll_groups(DiceGroup(say("{what}: {who}, {unit}", **names), volley.dice, SIDES))
    faces, hitting = [die.face for die in dice], list(volley.hitting)
    rolled = Roll.model_construct(
        kind=kind, by=roller.side, origin=origin, to=to, dice=faces, hitting=hitting
    )
    world.table.rolls.append(rolled)
    sentence = say_count("{what}: {unit} rolls {n} die.", "{what}: {unit} rolls {n} dice.", len(dice))
    context.tell(sentence(what=LABELS[kind], unit=world.unit_name(origin)), dice=dice)
    offer_example(world, combat, context)


def offer_example(world: EmpireWorld, combat: Combat, context: OrderContext) -> None:
    rolled = world.table.rolls[-1]
    if can_set_example(world, rolled, volley_of(world, rolled).harm_of(rolled.uncancelled_faces())):
        combat.stage = "example"
    else:
        apply_roll(world, combat, context)


def volley_of(world: EmpireWorld, rolled: Roll) -> Volley:
    """The `Volley` of a roll that has already been made."""
    field = world.field
    roller, target = field.units[rolled.origin], field.units[rolled.to]
    volley = aim(field, roller, target, len(rolled.dice), riposte=rolled.kind != "attack")
    room = field.retreats(target, len(rolled.dice) * volley.rows_per_flag)[0]
    ignored = len(rolled.dice) if "sacrificed" in target.status else volley.flags_ignored
    return volley._replace(hitting=tuple(rolled.hitting), flags_ignored=ignored, room=room)


def apply_roll(world: EmpireWorld, combat: Combat, context: OrderContext) -> None:
    rolled, field = world.table.rolls[-1], world.field
    target, faces = field.units[rolled.to], rolled.uncancelled_faces()
    harm = volley_of(world, rolled).harm_of(faces)
    rolled.lost, rolled.driven_back, rolled.destroyed = harm.lost, bool(harm.rows), harm.destroyed
    if earned := faces.count(ORDER) * world.numbers.order_face_points.value:
        world.adjust(rolled.by, POINTS, earned)
        context.tell(say("{who} gains {points}.", who=world.who(rolled.by), points=points(earned)))
    if rolled.destroyed:
        _destroy(world, target, context)
        if not check_broken(world, context):
            _continue_combat(world, combat, context, held=False)
        return
    name = world.unit_name(target.at)
    if harm.lost:
        world.factions[target.side].add_units(target.at, target.kind, -harm.lost)
        context.tell(say("{unit} loses {elements}.", unit=name, elements=elements(harm.lost)))
    if not harm.rows:
        context.tell(say("{unit} stands its ground.", unit=name))
        _continue_combat(world, combat, context, held=True)
    elif len(hexes := field.retreats(target, harm.rows)[1]) == 1:
        retreat(world, combat, hexes[0], context)
    else:
        combat.stage, combat.steps = "retreat", harm.rows


def retreat_hexes(world: EmpireWorld, combat: Combat) -> list[str]:
    field = world.field
    return field.retreats(field.units[world.table.rolls[-1].to], combat.steps)[1]


def retreat(world: EmpireWorld, combat: Combat, to: str, context: OrderContext) -> None:
    rolled = world.table.rolls[-1]
    context.tell(say("{unit} is driven back to {place}.", unit=world.unit_name(rolled.to), place=to))
    move_unit(world, world.enemy_of(rolled.by), rolled.to, to)
    combat.steps = 0
    _continue_combat(world, combat, context, held=to == rolled.to)


def advance(world: EmpireWorld, side: str, opening: Opening, context: OrderContext) -> None:
    if not opening.advanced:
        context.tell(
            say("{unit} advances to {place}.", unit=world.unit_name(opening.origin), place=opening.to)
        )
        move_unit(world, side, opening.origin, opening.to)
        opening.advanced = True


def _continue_combat(world: EmpireWorld, combat: Combat, context: OrderContext, held: bool) -> None:
    """Rolls the next attack or riposte, or ends the combat. `held`: the target is still in its hex."""
    table, field = world.table, world.field
    kinds = [each.kind for each in table.rolls]
    if held and kinds == ["ambush"]:
        roll(world, combat, "attack", context)
    elif (
        held and kinds == ["attack"] and field.may_riposte(field.units[combat.to], field.units[combat.origin])
    ):
        roll(world, combat, "riposte", context)
    else:
        table.combat = None
        cleared = not held and kinds[-1] == "attack" and distance(combat.origin, combat.to) == 1
        if cleared and field.may_advance(field.units[combat.origin], combat.to):
            table.opening = Opening.model_construct(origin=combat.origin, to=combat.to)


def _destroy(world: EmpireWorld, unit: Unit, context: OrderContext) -> None:
    side = world.factions[unit.side]
    loss = News(NewsKind.LOSS, unit.at, (unit.side,), count=1)
    context.tell(say("Destroyed: {unit}.", unit=world.unit_name(unit.at)), news=loss)
    for name in side.generals_at(unit.at):
        del side.generals[name]
        context.tell(say("{general} falls with the unit.", general=general_title(name)), news=loss)
    del side.units[unit.at]
    side.status.pop(unit.at, None)
    side.losses += 1
