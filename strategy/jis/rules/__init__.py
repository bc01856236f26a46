"""The Akéras JIS (Jeu d'influence stratégique)."""
