"""Converts between a campaign's database rows and its document."""
