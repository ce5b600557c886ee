"""A table and the changes that it allows. No I/O."""
