"""Puzzles of Mind War and Literature."""
