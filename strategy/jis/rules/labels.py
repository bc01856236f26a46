"""The labels of the JIS's keys."""

from akeras.engine import labels
from akeras.engine.odds import ChanceSentence
from akeras.engine.text import Text, say, say_count

LABELS: dict[str, Text] = {
    **labels.LABELS,
    "influence": say("PI"),
    "patrol": say("Patrols"),
    "closed": say("Between sessions"),
    "scene": say("Scene"),
    "upkeep": say("Upkeep"),
    "movement": say("Movement"),
    "rebuilding": say("Rebuilding"),
    "against": say("Against"),
    "attack_die": say("Attack die"),
    "defence_die": say("Defence die"),
    "defender": say("Defender"),
    "effect": say("Effect"),
    "walls": say("Fortifications"),
    "none": say("Where no wall stands"),
    "standing": say("Where walls stand"),
    "position": say("Position"),
    "away": say("Away from one's own camp"),
    "own_camp": say("At one's own camp"),
    "patrol_limit": say("Limit of patrols"),
    "public": say("Shown to all"),
    "side": say("Side"),
    "size": say("Size"),
    "terrain": say("Terrain"),
    "turns": say("Sessions (blank: until ended)"),
    "when": say("Only"),
    "session_minutes": say("Minutes for a session"),
    "turn_minutes": say("Minutes for each turn (0: no clock)"),
    "minutes": say("Minutes"),
    "start": say("Start it"),
    "pause": say("Pause"),
    "extend": say("Extend"),
    "absent": say("Absent"),
    "alliance_offers": say("Alliances offered"),
    "approve_battle_orders": say("Approve each choice inside a battle"),
    "ask": say("Ask after each roll"),
    "attacker": say("Attacker"),
    "best": say("Where it helps most"),
    "bonus": say("Bonus"),
    "bonus_die": say("Die that gets a +1"),
    "camp": say("Camp"),
    "defence": say("Faction's defence level"),
    "fog": say("Fog"),
    "fortifications": say("Fortifications"),
    "front": say("In front"),
    "goods": say("Goods"),
    "highest": say("The highest"),
    "late": say("Came after the roll call"),
    "leader": say("Leader"),
    "ledger": say("Kept in the treasuries"),
    "level": say("Level"),
    "lose_first": say("Give up first"),
    "losses": say("Losses"),
    "group": say("In-world faction"),
    "notoriety": say("Notoriety"),
    "open": say("Patrols are public"),
    "patrols": say("Patrols"),
    "props": say("Physical tokens"),
    "secured_is_safe": say("No encounter on a secured square"),
    "shown": say("Shown to all"),
    "specialisation": say("Specialisation"),
    "specialisations": say("Specialisations"),
    "starting_patrols": say("Patrols of a new camp"),
    "starting_stance": say("A new participant's camp gives up first"),
    "strict": say("Patrols are hidden"),
    "take": say("Take"),
    "target": say("Target"),
    "traits": say("Traits"),
    "until": say("Stop when down to"),
    "with": say("With"),
}

AMOUNTS: dict[str, Text] = {
    "influence": say_count("{n} PI", "{n} PI", 1),
    "patrol": say_count("{n} patrol", "{n} patrols", 1),
    "fortification": say_count("{n} fortification", "{n} fortifications", 1),
}
LOSING_PATROLS = ChanceSentence(
    say("{chance} to lose patrols"), say("loss of patrols {chance}"), say("patrols may be lost")
)


def amount(resource: str, count: int) -> Text:
    forms = AMOUNTS[resource]
    return Text(forms.template, plural=forms.plural, count=count)


def patrols(count: int) -> Text:
    return amount("patrol", count)
