"""Generates a map's geography and its names from a seed."""
