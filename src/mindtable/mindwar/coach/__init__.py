"""Hints and reviews. All that is said of a move rests on the view of the seat that makes it."""
