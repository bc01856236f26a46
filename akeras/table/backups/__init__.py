"""A backup is a zipped SQLite database, whatever it came from, so migrations can bring it up to date."""
