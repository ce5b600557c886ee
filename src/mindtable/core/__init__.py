"""What every game offers: errors, records, input readers and the rulebook interface."""
