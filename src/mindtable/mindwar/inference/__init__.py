"""What one seat can work out from its view: deductions, notes and exact odds."""
