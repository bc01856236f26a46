from ...demos import add_missing_demos
from . import serve


class Command(serve.Command):
    help = "Adds the demo campaigns that are missing, then starts the server."

    def prepare(self) -> None:
        add_missing_demos()
