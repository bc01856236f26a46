"""Battles that know nothing of a campaign map."""
