"""Instance battles, from their start to the losers' retreat."""
