"""`master`'s compiled search. Nothing imports it, and so NumPy and Numba, until a move needs it."""
