"""Which rows keep which part of each game's campaign file."""
