"""Tactique, Stéphane Theillaumas's battle game."""
