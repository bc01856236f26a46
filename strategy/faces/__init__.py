"""Each game's part of the pages."""
