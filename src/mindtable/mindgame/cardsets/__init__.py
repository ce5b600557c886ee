"""Card sets: their data, files, checks and wording, and the built-in set."""
