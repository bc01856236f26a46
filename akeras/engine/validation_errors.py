"""Turns what pydantic finds into one translated sentence that names the place."""

from pydantic import ValidationError

from .refusals import Malformed
from .text import Text, say

_MAPPING = say("A mapping of names to values is expected here.")
_YES_OR_NO = say("This must be true or false.")
_SENTENCES = {
    "missing": say("This is missing."),
    "extra_forbidden": say("There is no such field."),
    "int_type": say("A whole number is expected, not {value}."),
    "greater_than_equal": say("This must be at least {ge}, not {value}."),
    "less_than_equal": say("This must be at most {le}, not {value}."),
    "string_type": say("Text is expected, not {value}."),
    "string_too_short": say("This cannot be empty."),
    "string_too_long": say("This is longer than {max_length} characters."),
    "too_short": say("This cannot be empty."),
    "too_long": say("This has more than {max_length} items."),
    "literal_error": say("{value} is not one of: {expected}."),
    "list_type": say("A list is expected, not {value}."),
    "dict_type": _MAPPING,
    "model_type": _MAPPING,
    "bool_type": _YES_OR_NO,
    "bool_parsing": _YES_OR_NO,
}
_OTHER = say("{value} cannot be used here.")


class Invalid(ValueError):
    """Raised inside a validator, so that pydantic adds the place."""

    def __init__(self, problem: Text, code: str = "malformed") -> None:
        self.problem = problem
        self.code = code


def explain(error: ValidationError) -> Malformed:
    found = error.errors(include_url=False)
    # A misspelt field is also a missing one, and the misspelling is the cause.
    first = next((each for each in found if each["type"] == "extra_forbidden"), found[0])
    place = ".".join(str(step) for step in first["loc"] if step != "[key]")
    details = first.get("ctx", {})
    if isinstance(cause := details.get("error"), Invalid):
        return Malformed(cause.problem, place, cause.code)
    if "expected" in details:
        details["expected"] = details["expected"].replace(" or ", ", ").replace("'", "")
    sentence = _SENTENCES.get(first["type"], _OTHER)
    return Malformed(sentence(**{**details, "value": repr(first["input"])[:60]}), place)
