"""Tables in memory: their moves, timers and bots, who is present, and what each is sent."""
