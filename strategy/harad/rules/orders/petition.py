from akeras.engine.story.requests import Request


class Petition(Request):
    """The free-text order of every game, opened to a delegation's three officers."""

    roles = ("chief", "general", "merchant")

    def is_secret(self) -> bool:
        return True
