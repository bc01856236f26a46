"""Tactique, Stéphane Theillaumas's battle game: his advanced orders, on a base game that we reconstructed."""
