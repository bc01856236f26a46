"""Labels of this game's fields, for the workshop's forms, the history and printed sheets."""

from akeras.engine.text import say

FIELD_LABELS = {
    "acted": say("Has begun its turn"),
    "aftermath": say("Battle just ended"),
    "blooded": say("A round was fought"),
    "choosing": say("Choosing losses"),
    "defeat": say("Defeat"),
    "delayed": say("Have delayed"),
    "levies": say("Levies this session"),
    "opponents": say("Defenders"),
    "outcome": say("Outcome"),
    "owed": say("Losses still to choose"),
    "pledge": say("Pledge"),
    "razed": say("Fortifications razed"),
    "reports": say("Reports"),
    "resuming": say("Resume next"),
    "retreat_to": say("Retreats to"),
    "round": say("Round"),
    "rounds": say("Rounds fought"),
    "scores": say("Scores"),
    "spared": say("Spared"),
    "stance": say("Give up first"),
    "truce": say("Truce"),
    "uneven": say("Unequal contingents"),
    "victory": say("Victory"),
}
