### The home page, and a player's own games.

lede = { $site ->
   *[open] Play with bots or friends. No account needed.
    [known] Playing as { $name }.
    [private] This site is private. You can play at the tables and in the clubs that you are invited to.
        To start other games, <a>enter its password</a>.
}

## Lists of games

in-play = { $tables ->
    [0] Your clubs
   *[other] { $clubs ->
        [0] Your games in play
       *[other] Your games and clubs
    }
}
see-all = { $count ->
    [0] Manage
    [1] Manage
    [2] Manage
   *[other] See all { $count }
}
club = { $news ->
    [lost] Club · your place was handed over
    [asked] Club · someone asks for a place
   *[none] Club
}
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
stage = { $stage ->
    [lobby] In the lobby
    [your-turn] Your turn · { moves }
   *[playing] In play · { moves }
}
rated-stage = { stage } · rated
result = { $result ->
    [win] Won
    [loss] Lost
   *[draw] Drawn
    [called-off] Called off
}
no-history = Each game that you finish is listed here, with its review. Ratings start with the first.
not-sent = { $file }: it could not be sent. Check your connection, and try again.
not-accepted = { $file }: { $why }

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
puzzles = <a>Puzzles</a>: your rating is <b>{ $rating }</b>, with { $solved } of { $tried } solved at the first try.
