"""How a card set plays: the report of `mindtable balance`."""
