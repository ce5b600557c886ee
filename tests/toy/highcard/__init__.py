"""High Card: a toy game, which shows all that adding one takes. It has one optional part, a bot."""
