"""Rounds of a dice battle, and their exact odds."""
