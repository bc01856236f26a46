"""The campaign games: territories, patrols, fortifications, treasuries."""
