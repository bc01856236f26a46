import secrets

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from akeras.engine.text import Text, say
from akeras.engine.viewers import ORGA, PLAYER, REFEREE, SCREEN, TABLET, Viewer

from ..rulesets import RULESETS
from .campaigns import CampaignRow, Faction
from .fields import KEY_LENGTH, KeyList

ROLES: dict[str, Text] = {
    ORGA: say("ORGA"),
    PLAYER: say("Player"),
    SCREEN: say("Public screen"),
    TABLET: say("Shared tablet"),
    REFEREE: say("Referee"),
}
# Without the letters and digits that are mistaken for each other.
CODE_ALPHABET = "ACDEFGHJKMNPQRTUVWXY34679"
CODE_LENGTH = 8
LONGEST_NAME = 40


def roles() -> list[tuple[str, str]]:
    every = ROLES | {key: name for game in RULESETS.values() for key, name in game.roles.items()}
    return [(key, str(name)) for key, name in every.items()]


def new_token() -> str:
    return secrets.token_hex(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_public_id() -> str:
    return secrets.token_hex(8)


class Seat(CampaignRow):
    """A revocable secret link. `public_id` names it in addresses, and opens nothing by itself."""

    role = models.CharField(_("role"), max_length=20, choices=roles, default=PLAYER)
    faction = models.ForeignKey(Faction, models.CASCADE, null=True, blank=True, verbose_name=_("faction"))
    name = models.CharField(_("name"), max_length=LONGEST_NAME, blank=True, default="")
    # The part of the queue that an ORGA's console lists: a `Desk`.
    desk = models.JSONField(default=dict, blank=True, editable=False)
    grants = KeyList(_("further orders granted"))
    revoked = models.BooleanField(_("revoked"), default=False)
    token = models.CharField(max_length=64, unique=True, default=new_token, editable=False)
    code = models.CharField(_("code"), max_length=16, unique=True, default=new_code, editable=False)
    public_id = models.CharField(max_length=32, unique=True, default=new_public_id, editable=False)
    # Set while its faction is removed: undoing that entry opens the seat again.
    former_faction = models.CharField(max_length=KEY_LENGTH, blank=True, default="", editable=False)
    closed_by = models.ForeignKey("Entry", models.CASCADE, null=True, editable=False, related_name="+")

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
        ordering = ["id"]

    def __str__(self) -> str:
        role = dict(roles()).get(self.role, self.role)
        if not self.faction:
            return self.name or role
        return " · ".join(filter(None, [self.faction.name, "" if self.role == PLAYER else role, self.name]))

    def clean(self) -> None:
        if (self.role in (ORGA, SCREEN, TABLET, REFEREE)) != (self.faction is None):
            raise ValidationError(
                _("A player's seat needs a faction; the ORGA's and the screen's have none.")
            )
        if not self.campaign_id:
            return
        if self.faction and self.faction.campaign_id != self.campaign_id:
            raise ValidationError(_("This faction belongs to another campaign."))
        ruleset = self.campaign.ruleset
        offered = {TABLET: ruleset.open_board, REFEREE: ruleset.has_referee}
        if not offered.get(self.role, self.role in {*ROLES, *ruleset.roles}):
            raise ValidationError(_("This game has no such role."))
        if any(kind not in ruleset.kinds for kind in self.grants):
            raise ValidationError(_("This game has no such order to grant."))

    def renew(self) -> None:
        """Gives the seat a new link and code, which also closes the pages opened with the old ones."""
        self.token, self.code, self.public_id, self.revoked = new_token(), new_code(), new_public_id(), False
        self.save()

    def listing(self, address: str) -> dict[str, str | None]:
        """What scripts are told of it. `address` is the server's."""
        return {
            "role": self.role,
            "faction": self.viewer.faction or None,
            "name": self.name,
            "token": self.token,
            "url": address + self.link,
            "code": self.code,
        }

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.role, self.faction.key if self.faction else "")

    @property
    def home(self) -> str:
        return f"/t/{self.public_id}/"

    @property
    def link(self) -> str:
        return f"/s/{self.token}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}"
