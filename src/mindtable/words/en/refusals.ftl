### Why the server turns down a card set or a picture.

no-set = You have no such card set. It may have been deleted.
no-shared-set = There is no card set at this link. Its designer may have stopped sharing it.
too-many-sets = You can keep { $most } card sets. Delete one to make room.
too-many-kinds = A set can have { $most } kinds of card.
set-too-large = A set can take up { $most }, without its pictures. Shorten some of its cards.
too-many-pictures = Your sets can have { $most } pictures between them. Take some off their cards, or delete a set.
file-too-large = That file is too large: the limit is { $most }.
workshop-full = This site has no room for more card sets or pictures. Its host can give it more.
unreadable = The server could not read that file. It is damaged, or it needs more memory or time than one file is allowed.
too-much-memory = That needs more than the { $most } of memory that the server allows for it.
no-turn = { $cause ->
    [compile] The server is still preparing its bots, and has no memory to spare for a large file. Try again in a minute.
   *[other] The server is busy with a deck or another large file. Try again shortly.
}
test-elsewhere = This set is being play-tested in another window too. Stop one of them.
set-changed = The set has been changed since that revision.
