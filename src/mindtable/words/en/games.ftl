### The home page, and a player's own games.

lede = Play the bots now, or send friends a link. No account needed.
private-site = This site is private. You can play at the tables and in the clubs that you are invited to.
    To start other games, <a>enter its password</a>.
bring = Bring your games from another device
start-or-bring = Start a club, or bring your games from another device

## Lists of games

title = { $count ->
    [0] { $status ->
        [lobby] { $title }
       *[other] { $title } with bots
    }
   *[other] { $title } with { $names }
}
moves = { $seq ->
    [one] 1 move
   *[other] { $seq } moves
}
stage = { $status ->
    [lobby] In the lobby
   *[playing] { $turn ->
        [yours] Your turn · { moves }
       *[other] In play · { moves }
    }
}
result = { $result ->
    [win] Won
    [loss] Lost
   *[draw] Drawn
    [called-off] Called off
}
none-to-review = Each game that you finish is listed here, with a replay and the coach’s review.
no-history = Each game that you finish is listed here, with its review. Ratings start with the first.
not-uploaded = { $code ->
    [offline] { $file }: it could not be sent. Check your connection, and try again.
   *[other] { $file }: { $why }
}

## How a player is doing

no-rating = No rated game yet. The history says why a game was not rated.
rating-after = { $games ->
    [one] { $rating } after 1 rated game
   *[other] { $rating } after { $games } rated games
}
rating = { $like ->
    [rough] { rating-after }, so still rough.
    [none] { rating-after }
   *[level] { rating-after }: nearest to the { $like } bot.
}
trend = { $label }: from { $first } to { $last } over { $games } games
puzzles = <a>Puzzles</a>: { $solved } of { $tried } solved, now at difficulty { $level }.
