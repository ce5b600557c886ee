"""The game as arrays, for learning: the encoding, and the compiled batch simulator."""
