"""Battles on the JIS map. The dice themselves are in `battles`."""
