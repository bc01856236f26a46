from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from akeras.engine.refusals import Malformed
from akeras.engine.text import percent, say
from akeras.table.files import as_json
from akeras.table.management.translated import TranslatedCommand

from ...dice.odds import MAX_SIDE, Setup, battle_odds, mean
from ...dice.rounds import Modifiers, dice_for

MOST_BONUSES = 3


class Command(TranslatedCommand):
    help = "Gives the exact odds of a dice battle fought to the end."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("attackers", type=int, help="attacking patrols")
        parser.add_argument(
            "defenders", type=int, help="defending patrols and fortification levels, together"
        )
        parser.add_argument("--json", action="store_true")
        for side in ("attack", "defence"):
            parser.add_argument(
                f"--{side}-bonus",
                type=int,
                default=0,
                choices=range(MOST_BONUSES + 1),
                help=f"how many +1 the {side} has (holy place, improved defence)",
            )
            parser.add_argument(
                f"--{side}-penalty",
                action="store_true",
                help=f"-1 on the highest {side} die (mage tower against the Red Tribunal)",
            )
        parser.add_argument(
            "--mage-tower", action="store_true", help="a further +1 to attack while no wall stands"
        )
        parser.add_argument(
            "--walls", type=int, default=0, help="how many of the defenders are fortification levels"
        )
        parser.add_argument(
            "--walls-first", action="store_true", help="the defender gives up walls before patrols"
        )
        parser.add_argument(
            "--best-die", action="store_true", help="each +1 goes where it saves its side most"
        )

    def handle(self, *args: Any, attackers: int, defenders: int, walls: int, **flags: Any) -> None:
        if not 1 <= min(attackers, defenders) <= max(attackers, defenders) <= MAX_SIDE:
            raise Malformed(say("Each side has from 1 to {most} pieces.", most=MAX_SIDE))
        if not 0 <= walls <= defenders:
            raise Malformed(say("The walls are some of the {count} defenders.", count=defenders))
        defence = Modifiers(flags["defence_bonus"], int(flags["defence_penalty"]))

        def setup_at(left: int, right: int) -> Setup:
            walls_stand = right > defenders - walls if flags["walls_first"] else walls > 0
            bonuses = flags["attack_bonus"] + (1 if flags["mage_tower"] and not walls_stand else 0)
            attack = Modifiers(bonuses, int(flags["attack_penalty"]))
            return Setup(*dice_for(left, right), attack, defence, flags["best_die"])

        odds = battle_odds(attackers, defenders, setup_at)
        summary = say(
            "The attacker wins: {chance}. Average losses: {attack:.1f} attacking, {defence:.1f} defending.",
            chance=percent(odds.attacker_wins),
            attack=mean(odds.attacker_losses),
            defence=mean(odds.defender_losses),
        )
        self.stdout.write(as_json(asdict(odds)) if flags["json"] else str(summary))
