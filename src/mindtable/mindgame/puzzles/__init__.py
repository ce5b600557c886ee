"""Puzzles of Mind Game."""
