"""The rules, as plain Python on a plain world."""
