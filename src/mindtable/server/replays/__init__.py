"""Whole games: replays, uploads, reviews and the tutorials' prepared games."""
