"""The rules, readable and exact: the reference for everything else. No I/O or clock."""
