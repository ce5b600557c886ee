"""How a card set plays: the report of `mindtable balance`, and the workshop's play-test."""
