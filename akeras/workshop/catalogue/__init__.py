"""The editor of house rules. It is generated from the types of a catalogue's entries, and names no game."""
