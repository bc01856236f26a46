from ...campaigns import create_campaign
from ...files import read_file
from ...models import Campaign
from ...rulesets import RULESETS
from . import serve


class Command(serve.Command):
    help = "Adds the demo campaigns that are missing, then starts the server."

    def prepare(self) -> None:
        for ruleset in RULESETS.values():
            if ruleset.demo and not Campaign.objects.filter(demo=True, rules=ruleset.key).exists():
                create_campaign(read_file(ruleset.demo), demo=True)
