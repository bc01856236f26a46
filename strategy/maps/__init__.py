"""Maps: their geometry, and the ways to bring one in."""
