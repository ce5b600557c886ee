"""The game as arrays, for learning."""
