"""The ORGA's hand on the story: scenes, missions, words, marks and corrections, in every game."""
