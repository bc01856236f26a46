"""Recognises the news in release 1's lines, which were stored as sentences alone."""

import re

from akeras.engine.news import News, NewsKind
from akeras.table.models import Event

# As that release wrote them in English. A `*` is a name, and quotes nothing that a player typed.
_SENTENCES = {
    NewsKind.TRIUMPH: ["Victory for *."],
    NewsKind.END: ["The battle is a draw."],
    NewsKind.FALL: ["The camp of * lies in ruins."],
    NewsKind.WAR: ["* declares war on *."],
    NewsKind.ALLIANCE: ["* and * are now allies."],
    NewsKind.PEACE: ["* and * are now at peace, and not allied."],
    NewsKind.VICTORY: ["* wins at *.", "* is victorious at *.", "* is wiped out at *."],
    NewsKind.CONQUEST: ["* annexes *.", "* passes to *."],
    NewsKind.BATTLE: ["Battle at *: * against *.", "The battle begins."],
    NewsKind.TRUCE: ["A truce holds at *.", "The ORGA ends the battle of *."],
    NewsKind.RETREAT: [
        "* has retreated from *.",
        "* declines the battle at *.",
        "The army of * breaks.",
        "* gives up the field.",
    ],
    NewsKind.RAID: ["* burns *.", "* pillages *."],
    NewsKind.LOSS: ["Destroyed: *."],
    NewsKind.MISSION: ["* completes a mission."],
    NewsKind.ARRIVAL: ["* founds a camp at *.", "* joins the campaign."],
}
_PATTERNS = {
    kind: re.compile("|".join(re.escape(each).replace(r"\*", "[^“”]+") for each in sentences))
    for kind, sentences in _SENTENCES.items()
}


def news_of(line: Event) -> News | None:
    """Its own news, or else only the kind that its sentence shows."""
    if line.news:
        return line.news
    sentence = line.text.get("en", "")
    return next((News(kind) for kind, pattern in _PATTERNS.items() if pattern.fullmatch(sentence)), None)
