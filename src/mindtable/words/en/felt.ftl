### The round table, which every game shares.

table = The table
seats = Seats, clockwise
absence =
    { $absence ->
        [stand-in] Bot plays
       *[away] Away
    }
result = Result
watch = Watch the table.
