### The end of a game that is told in a terminal, if people stopped it before its rules did.

stopped =
    { $how ->
        [called-off] The game was called off here, and nobody won.
       *[conceded]
            { $count ->
                [0] The game was conceded here, and nobody won.
               *[other] The game was conceded here, and { $names } won.
            }
    }
