"""Seats for a faction's officers, in a game that shares its orders out among several."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from ..models import Campaign, Faction, Seat


class RolesForm(forms.Form):
    factions = forms.ModelMultipleChoiceField(
        Faction.objects.none(), label=_("Factions"), widget=forms.CheckboxSelectMultiple
    )
    roles = forms.MultipleChoiceField(label=_("Roles"), widget=forms.CheckboxSelectMultiple)
    grants = forms.MultipleChoiceField(
        label=_("Further orders granted, as a guild needs"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, campaign: Campaign, data: Any = None) -> None:
        super().__init__(data)
        self.campaign, ruleset = campaign, campaign.ruleset
        fields: dict[str, Any] = self.fields
        fields["factions"].queryset = campaign.faction_set.filter(npc=False).order_by("name")
        fields["factions"].initial = fields["factions"].queryset
        fields["roles"].choices = [(key, str(name)) for key, name in ruleset.roles.items()]
        fields["grants"].choices = [
            (key, str(kind.title)) for key, kind in ruleset.kinds.items() if kind.giver == "faction"
        ]

    def save(self) -> None:
        """A seat that is already there is not doubled."""
        grants, seats = sorted(self.cleaned_data["grants"]), self.campaign.seat_set.filter(revoked=False)
        there = {(seat.faction_id, seat.role) for seat in seats if sorted(seat.grants) == grants}
        Seat.objects.bulk_create(
            Seat(campaign=self.campaign, faction=faction, role=role, grants=grants)
            for faction in self.cleaned_data["factions"]
            for role in self.cleaned_data["roles"]
            if (faction.pk, role) not in there
        )
