"""Paths for troops and galleys, and the resolution of marches."""
