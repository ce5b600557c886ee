"""Trains `master` from nothing: see README.md."""
