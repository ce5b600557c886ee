"""What a seat can deduce, for the grid of an *assisted* table."""
