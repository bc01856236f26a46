"""Readers for the files that an ORGA brings: maps and rosters."""
