"""Gathers a turn's lines and the ORGA's words into the stories of a gazette."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from akeras.engine.news import News, NewsKind
from akeras.engine.spelling import plain
from akeras.engine.story.events import events_of
from akeras.engine.story_state import Message
from akeras.engine.text import Text, joined, listed, say, say_count
from akeras.engine.world import AnyWorld
from akeras.table.models import Event

from .untagged import news_of

Told = tuple[Event, News]
K = NewsKind
DIPLOMACY, BATTLEFIELD, LANDS = say("War and peace"), say("On the battlefield"), say("Conquests and raids")
ELSEWHERE, MEANWHILE = say("It is also said"), say("Meanwhile")
# In reading order. A kind that is not here has its words elsewhere, or is stale once the turn is over.
SECTIONS = (
    (DIPLOMACY, {K.WAR, K.ALLIANCE, K.BREACH, K.PEACE}),
    (BATTLEFIELD, {K.BATTLE, K.VICTORY, K.TRUCE, K.RETREAT, K.LOSS}),
    (LANDS, {K.FALL, K.CONQUEST, K.RAID}),
    (ELSEWHERE, {K.DEED, K.MISSION, K.ARRIVAL}),
    (say("In the end"), {K.TRIUMPH, K.END}),
)
PART_OF_A_BATTLE = {K.VICTORY, K.TRUCE, K.RETREAT, K.LOSS, K.FALL, K.RAID}
ROLES = ("who", "other", "place")
HEADLINES = {
    K.TRIUMPH: say("{who} carries the day"),
    K.FALL: say("The fall of {place}"),
    K.WAR: say("War between {who} and {other}"),
    K.ALLIANCE: say("{who} and {other} join forces"),
    K.BREACH: say("{who} breaks with {other}"),
    K.PEACE: say("Peace between {who} and {other}"),
    K.VICTORY: say("Victory for {who} at {place}"),
    K.CONQUEST: say("{who} gains ground"),
    K.BATTLE: say("Swords are drawn at {place}"),
    K.RAID: say("Fire and plunder at {place}"),
}
# A square such as I7 means nothing to a listener.
HEADLINES_ON_A_GRID = HEADLINES | {
    K.FALL: say("A stronghold of {other} falls"),
    K.VICTORY: say("Victory for {who} over {other}"),
    K.BATTLE: say("{who} against {other}"),
    K.RAID: K.RAID.headline,
}


@dataclass(frozen=True)
class Story:
    """A paragraph. Its parts are put into a language when they are shown."""

    section: object
    text: object
    kind: NewsKind | None = None  # None for routine
    headline: object = ""
    picture: str = ""


def from_messages(messages: Iterable[Message], view: AnyWorld) -> Iterator[Story]:
    """An event may send the same word to many."""
    readers: dict[tuple[str | None, str], list[str]] = {}
    for message in sorted(messages, key=lambda each: each.sent):
        if message.text:
            readers.setdefault((message.question, message.text), []).extend(message.readers or ())
    for (question, text), keys in readers.items():
        if not keys:
            yield Story(K.ANNOUNCEMENT.headline, text, K.ANNOUNCEMENT)
            continue
        section = say("A word for {who}", who=joined(map(view.who, dict.fromkeys(keys))))
        asked = [say("“{text}”", text=question)] if question else []
        yield Story(section, listed([*asked, text], "\n"), K.WORD)


def from_events(keys: Iterable[str], view: AnyWorld) -> Iterator[Story]:
    for event in filter(None, map(events_of(view).get, dict.fromkeys(keys))):
        section = event.title if event.description else K.EVENT.headline
        yield Story(section, event.description or event.title, K.EVENT, event.title, event.picture or "")


def from_lines(lines: Sequence[Event], view: AnyWorld) -> Iterator[Story]:
    paragraphs = _paragraphs([(line, news) for line in lines if (news := news_of(line))])
    for section, kinds in SECTIONS:
        for told in (each for each in paragraphs if each[0][1].kind in kinds):
            top = min((news for _, news in told), key=lambda news: news.kind.rank)
            if sentences := list(_sentences(told, view)):
                title = K.LOSS.headline if top.kind == K.LOSS else section
                yield Story(title, listed(sentences, " "), top.kind, _headline(top, view))


def from_routine(lines: Sequence[Event], view: AnyWorld, sentences: Mapping[str, Text]) -> Iterator[Story]:
    """One sentence for each sort of order. Only a line that names who gave the order gives them away."""
    givers: dict[str, dict[str, None]] = {sentence.template: {} for sentence in sentences.values()}
    for line in lines:
        sentence, giver = sentences.get(line.order or ""), view.factions.get(line.by)
        if sentence and giver and giver.name in line.text.get("en", ""):
            givers[sentence.template][giver.name] = None
    if summed := [
        Text(each, {"who": joined(sorted(names, key=plain))}) for each, names in givers.items() if names
    ]:
        yield Story(MEANWHILE, listed(summed, " "))


def _paragraphs(told: Sequence[Told]) -> list[list[Told]]:
    """Each battle from its start to its end, then stray losses together, and each faction's conquests."""
    paragraphs: list[list[Told]] = []
    battles: dict[str, list[Told]] = {}
    alike: dict[object, list[Told]] = {}
    for number, (line, news) in enumerate(told):
        battle = battles.get(news.at) if news.at else None
        is_open = battle and all(each.kind in (K.BATTLE, K.LOSS) for _, each in battle)
        if battle and (news.kind in PART_OF_A_BATTLE or (news.kind == K.BATTLE and is_open)):
            battle.append((line, news))
            continue
        groups = {K.LOSS: K.LOSS, K.CONQUEST: (K.CONQUEST, news.actors), K.ARRIVAL: K.ARRIVAL}
        if not (paragraph := alike.setdefault(groups.get(news.kind, number), [])):
            paragraphs.append(paragraph)
        paragraph.append((line, news))
        if news.kind in (K.BATTLE, K.VICTORY):
            battles[news.at] = paragraph
    return sorted(paragraphs, key=lambda paragraph: paragraph[0][1].kind == K.LOSS)


def _sentences(told: Sequence[Told], view: AnyWorld) -> Iterator[object]:
    """Losses that come one at a time are added up, and told before what they led to."""
    losses = list(_losses([news for _, news in told if news.count], view))
    is_placed = has_bled = False
    for line, news in told:
        if news.count:
            has_bled = True
            continue
        if has_bled and news.kind != K.BATTLE:
            yield from losses
            losses = []
        names = _names(news, view)
        if news.kind == K.BATTLE and len(names) == len(ROLES):
            yield _attack(news, view)(**names)
            is_placed = True
        elif news.kind == K.VICTORY and is_placed and "who" in names:
            yield say("The day goes to {who}.", **names)
        elif news.kind == K.MISSION and news.scene and not news.factions:
            if mission := view.missions.get(news.scene):
                yield listed([line, say("“{text}”", text=mission.text)], " ")
        else:
            yield line
    yield from losses


def _attack(news: News, view: AnyWorld) -> Text:
    count = len(news.actors)
    if view.named_places():
        return say_count("{who} attacks {other} at {place}.", "{who} attack {other} at {place}.", count)
    return say_count("{who} attacks {other} on {place}.", "{who} attack {other} on {place}.", count)


def _losses(items: Iterable[News], view: AnyWorld) -> Iterator[Text]:
    lost: dict[str, Counter[str]] = {}
    for news in items:
        lost.setdefault(news.factions[0], Counter())[news.piece] += news.count
    for key, pieces in lost.items():
        # The view may have lost sight of a force that it fought.
        sentence = say("{who} loses {pieces}.") if key in view.factions else say("The enemy loses {pieces}.")
        amounts = (
            view.amount(piece, count) if piece else say_count("{n} unit", "{n} units", count)
            for piece, count in sorted(pieces.items())
        )
        yield sentence(who=view.who(key), pieces=joined(amounts))


def _names(news: News, view: AnyWorld) -> dict[str, object]:
    """Those of the `ROLES` that the view can fill."""
    names: dict[str, object] = {"place": view.place_name(news.at)} if news.at in view.places else {}
    for role, keys in (("who", news.actors), ("other", news.others)):
        if keys and all(key in view.factions for key in keys):
            names[role] = joined(map(view.who, keys))
    return names


def _headline(news: News, view: AnyWorld) -> object:
    """With names, if the view has all that it needs."""
    if news.kind not in {*HEADLINES, K.END}:
        return ""
    names, wording = (
        _names(news, view),
        (HEADLINES if view.named_places() else HEADLINES_ON_A_GRID).get(news.kind),
    )
    if not wording or any(f"{{{role}}}" in wording.template for role in ROLES if role not in names):
        return news.kind.headline
    return wording(**names)
