"""The orders that every game shares: scenes, missions, messages, marks and corrections."""
