"""Labels of this game's fields, for the workshop's forms, the history and printed sheets."""

from akeras.engine.text import say

FIELD_LABELS = {
    "activations": say("Activations this turn"),
    "advanced": say("Has advanced"),
    "cancelled": say("Cancelled dice"),
    "close_range": say("Close range"),
    "destroyed": say("Destroyed"),
    "driven_back": say("Driven back"),
    "extra_dice": say("Extra dice"),
    "far_dice": say("Dice beyond close range"),
    "hitting": say("Faces that hit"),
    "manoeuvre": say("Manoeuvre"),
    "range": say("Range"),
    "ridden": say("Generals who have moved"),
    "rolls": say("Latest rolls"),
}
