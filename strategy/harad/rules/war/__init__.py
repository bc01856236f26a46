"""Instance battles, from their opening to the flight of the beaten."""
