"""What a rulebook lists, as data: a game's shipped catalogue, with a campaign's house rules laid over it."""
