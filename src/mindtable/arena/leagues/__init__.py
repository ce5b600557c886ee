"""Every pair of many bots, on the same deals."""
