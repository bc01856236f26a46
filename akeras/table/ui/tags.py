"""Template tags that every page can use."""

import json
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice
from typing import Any
from urllib.parse import urlencode

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from akeras.engine import text
from akeras.engine.catalogue.effects import Effect, effects_in_words
from akeras.engine.catalogue.story_entries import EntryWithEffects
from akeras.engine.catalogue_wording import name_of
from akeras.engine.documents import Document
from akeras.engine.heraldry import NPC_COLOUR, NPC_EMBLEM
from akeras.engine.odds import chance_as, likelihood
from akeras.engine.orders import AnyOrder
from akeras.engine.story.requests import QUOTED
from akeras.engine.world import AnyWorld
from akeras.icons import has_icon, sprite_icons

from ..languages import current_language
from ..models import Declaration, Event
from ..rulesets import RULESETS
from .house_actions import ActionOffer, action_offers

EXCERPT = 1000  # characters
register = template.Library()
register.filter("percent", text.percent)
register.filter("likelihood", likelihood)


@register.filter
@lru_cache(maxsize=1024)
def icon_url(name: str) -> str:
    if sprite := sprite_icons().get(name):
        return f"{static(sprite)}#{name}"
    return f"{reverse('icon', args=[name])}#icon" if has_icon(name) else ""


@register.simple_tag
@lru_cache(maxsize=1024)
def icon(name: str) -> str:
    url = icon_url(name)
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}"/></svg>', url) if url else ""


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str, classes: str = "") -> SafeString:
    """Its source comes again beside it, for patches to apply to. Compressed, the copy weighs little."""
    rendering = context["rendering"]
    fragment = mark_safe(rendering.slots.get(name, "") if rendering.trouble else rendering.slots[name])
    both = '<div id="slot-{0}" class="{1}">{2}</div><script type="text/plain" id="source-{0}">{2}</script>'
    return format_html(both, name, classes or "slot", fragment)


@register.simple_tag(takes_context=True)
def each(
    context: template.Context, part: str, name: str, items: Sequence[Any], group: str = ""
) -> SafeString:
    """The part for each item, which has an `id`. One that equals last time's is not drawn again."""
    viewer_context = context["viewer_context"]
    known, drawn = viewer_context.memoize(f"{part} {group} {current_language()}", None, dict), {}
    for item in items:
        same = item.id in known and known[item.id][0] == item
        drawn[item.id] = known[item.id] if same else (item, viewer_context.render(part, **{name: item}))
    known.clear()
    known.update(drawn)
    return mark_safe("\n".join(html for _, html in drawn.values()))


@register.simple_tag
def emblem(faction: Any) -> SafeString:
    """Of a faction's record or row. Anything else is a force that the viewer cannot name."""
    colour, name = getattr(faction, "colour", NPC_COLOUR), getattr(faction, "sign", NPC_EMBLEM)
    drawn = format_html('<img src="{}" alt="">', name) if "/" in name else icon(name)
    return format_html('<span class="emblem" style="--faction:{}">{}</span>', colour, drawn)


@register.simple_tag
def sign(name: str, x: float, y: float, size: float, classes: str = "") -> SafeString:
    """In a drawing: an icon, or the picture that a faction has as its emblem."""
    box = format_html('x="{0}" y="{1}" width="{2}" height="{2}"', x, y, size)
    if "/" in name:
        return format_html(
            '<image class="sign" href="{}" {} preserveAspectRatio="xMidYMid slice"/>', name, box
        )
    styled = format_html(' class="{}"', classes) if classes else ""
    return format_html('<use{} href="{}" {}/>', styled, icon_url(name), box)


@register.simple_tag(takes_context=True)
def who(context: template.Context, key: str) -> SafeString:
    world: AnyWorld = context["world"]
    return format_html(
        '<span class="who">{}<span>{}</span></span>', emblem(world.factions.get(key)), world.who(key)
    )


@register.simple_tag(takes_context=True)
def amounts(context: template.Context, counts: Mapping[str, int], sign: str = "") -> SafeString:
    world: AnyWorld = context["world"]
    chips = (
        ("amount gain" if sign == "+" else "amount", icon(world.icon(key)), sign, world.amount(key, count))
        for key, count in counts.items()
    )
    return format_html_join(" ", '<span class="{}">{}{}{}</span>', chips)


@register.simple_tag(takes_context=True)
def fixed_price(context: template.Context, kind: str) -> SafeString:
    """What the catalogue charges for a kind of order. It is empty for a free one."""
    return amounts(context, context["world"].catalogue.cost_of(kind), "−")


@register.simple_tag(takes_context=True)
def short_amounts(context: template.Context, counts: Mapping[str, int], sign: str) -> SafeString:
    """Like `amounts`, with the figure apart, so that a dense list can show only the icon and the figure."""
    world: AnyWorld = context["world"]
    kind = "amount gain" if sign == "+" else "amount"
    chips = (
        (kind, count, world.amount(key, count), icon(world.icon(key)), sign) for key, count in counts.items()
    )
    return format_html_join(
        " ", '<span class="{0}" data-count="{1}" title="{2}">{3}{4}<span>{2}</span></span>', chips
    )


@register.simple_tag(takes_context=True)
def die(context: template.Context, sides: int, face: int) -> SafeString:
    if (world := context.get("world")) and (key := world.die_faces.get(face)):
        pictured = '<span class="die d6 {0}" role="img" aria-label="{1}" title="{2} · {1}">{3}</span>'
        return format_html(pictured, f"face-{key}", world.labels[key], face, icon(key))
    drawn = icon(f"pips-{face}") if sides == 6 else face
    return format_html(
        '<span class="die d{0}" role="img" aria-label="d{0} : {1}">{2}</span>', sides, face, drawn
    )


@register.simple_tag(takes_context=True)
def faces(context: template.Context, sides: int, rolled: Sequence[int]) -> SafeString:
    """A run of more than three is drawn as its first face and its last."""
    runs = [[face for _, face in run] for _, run in groupby(enumerate(rolled), lambda at: at[1] - at[0])]
    drawn = ([die(context, sides, face) for face in run] for run in runs)
    return mark_safe("".join(f"{run[0]}–{run[-1]}" if len(run) > 3 else "".join(run) for run in drawn))


@register.simple_tag(takes_context=True)
def house_actions(context: template.Context, by: str) -> list[ActionOffer]:
    return action_offers(context["viewer_context"], by)


@register.filter
def effects(world: AnyWorld, listed: Sequence[Effect]) -> str:
    return str(effects_in_words(listed, world.catalogue, partial(name_of, world)))


@register.filter
def told_chance(world: AnyWorld, chance: float) -> object:
    """A figure, a word or nothing, as the campaign tells odds to this viewer."""
    return chance_as(world.odds_shown, chance) or ""


@register.filter
def does(world: AnyWorld, entry: EntryWithEffects[Any]) -> str:
    return str(entry.sentence(world.catalogue, partial(name_of, world)))


@register.simple_tag(takes_context=True)
def changes(context: template.Context, counts: Mapping[str, int]) -> SafeString:
    """Gains, then losses."""
    gains = {item: count for item, count in counts.items() if count > 0}
    losses = {item: -count for item, count in counts.items() if count < 0}
    return format_html("{} {}", amounts(context, gains, "+"), amounts(context, losses, "−"))


@register.simple_tag(takes_context=True)
def log(context: template.Context, events: Sequence[Event], most: int | None = None) -> SafeString:
    """One item and one line for each entry. The events come the latest first."""
    language, items = current_language(), []
    for _, group in islice(groupby(events, key=lambda event: event.entry_id), most):
        lines = [*group][::-1]
        for event in (event for event in lines if language not in event.drawn):
            dice = mark_safe("".join(die(context, sides, face) for sides, face in event.dice))
            event.drawn[language] = format_html("<p>{}{}</p>", event, dice)
        start = '<li class="undone">' if lines[0].undone else "<li>"
        items.append(f"{start}{''.join(event.drawn[language] for event in lines)}</li>")
    return mark_safe("\n".join(items))


@register.simple_tag
def order(kind: str, **arguments: Any) -> SafeString:
    """The attributes of a button that gives an order. A blank argument is left out."""
    return post("orders", order=kind, **arguments)


@register.simple_tag
def post(route: str, body: Document | None = None, **fields: Any) -> SafeString:
    sent = {**(body or {}), **{name: value for name, value in fields.items() if value not in ("", None)}}
    return format_html('data-post="{}" data-body="{}"', route, json.dumps(sent, separators=(",", ":")))


@register.simple_tag
def give(chosen: AnyOrder) -> SafeString:
    return post("orders", chosen.arguments(), order=chosen.kind, by=chosen.by)


@register.simple_tag
def panel(name: str, **query: Any) -> SafeString:
    """The attributes of a button that opens a panel."""
    given = {key: value for key, value in query.items() if value not in ("", None)}
    return format_html('hx-get="panel/{}?{}" hx-target="#panel"', name, urlencode(given))


@register.simple_tag
def excerpt(typed: str, **subject: str) -> SafeString:
    """The start of a long text, which would weigh on every frame. `subject` is the `text` panel's query."""
    return format_html("{}{}", text.shortened(typed, EXCERPT), _read_more(typed, EXCERPT, subject))


@register.simple_tag
def rest_of(row: Declaration) -> str:
    """Opens the whole text of an order whose sentence quotes only its start."""
    return _read_more(row.arguments.get("text", ""), QUOTED, {"order": row.public_id})


def _read_more(typed: str, shown: int, subject: Mapping[str, str]) -> str:
    if len(typed) <= shown:
        return ""
    button = ' <button class="read-more" {}>{}</button>'
    return format_html(button, panel("text", **subject), text.say("Read it all"))


@register.simple_tag
def practice_label() -> text.Text | None:
    """The label of the link to the practice game, if a game offers one."""
    return next((ruleset.practice_label for ruleset in RULESETS.values() if ruleset.practice_label), None)


@register.filter
def get(mapping: Mapping[Any, Any], key: Any) -> Any:
    return mapping.get(key)


@register.filter
def pairs(mapping: Mapping[Any, Any] | None) -> list[tuple[Any, Any]]:
    """In place of `.items`, for which a template would first find a good or a faction with that key."""
    return list(mapping.items()) if mapping else []


@register.filter
def entries(mapping: Mapping[Any, Any] | None) -> list[Any]:
    """In place of `.values`, likewise."""
    return list(mapping.values()) if mapping else []


@register.filter
def word(world: AnyWorld, key: str) -> object:
    return world.label(key)


@register.simple_tag
def counted_word(world: AnyWorld, key: str, count: int) -> object:
    """The label under a count, which is singular for one."""
    entry = world.catalogue.find(key)
    return entry.title if entry and count == 1 else world.label(key)


@register.filter
def icon_of(world: AnyWorld, key: str) -> str:
    return world.icon(key)


@register.filter
def turn_title(world: AnyWorld, turn: int) -> str:
    return str(world.turn_title(turn))


@register.filter
def place_name(world: AnyWorld, place: str) -> str:
    return world.place_name(place)


@register.filter
def names(world: AnyWorld, factions: list[str] | str) -> object:
    return world.who_all([factions] if isinstance(factions, str) else factions)


@register.filter
def spelled(world: AnyWorld, counts: Mapping[str, int]) -> object:
    return world.amounts(counts)


@register.filter
def unsigned(number: int) -> int:
    return abs(number)


@register.filter
def minus(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


@register.filter
def alone(value: Any) -> list[Any]:
    return [value]


@register.filter
def as_json(value: Any) -> str:
    return json.dumps(value)


@register.filter
def as_text(value: Any) -> SafeString:
    """JSON as an element's text, where only these two characters need escaping."""
    compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return mark_safe(compact.replace("&", "&amp;").replace("<", "&lt;"))
