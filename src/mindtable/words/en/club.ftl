### A club's page.

## Coming in

invitation = { $club } plays card games here. Members see its tables and its standings.
known-name = The club already knows someone called <b>{ $name }</b>.
place-lost = Your place as <b>{ $name }</b> went to another device.
owner-asked = They are asked whether you are <b>{ $name }</b>.
while-waiting =
    { $place ->
        [owner]
            That is the owner’s own place, so only a device that knows them can agree. With none,
            enter your phrase, or ask whoever runs this site for a private link.
       *[member] Once they say so, this page lets you in. You can close it meanwhile.
    }
claim =
    Someone on a new device says that they are <b>{ $name }</b>. Check with them first. They get
    that place in the club, with its results.
handover = { $name }’s place went to a new device on { $day }.

## Running it, and leaving it

removal = Their results stay, and you can let them back in.
new-link =
    The old one stops working. Members find the club on their home page. Requests for a place are
    refused, and anyone who was removed can join by the new link.
leaving =
    Your games stay in its standings and its past nights.
    { $role ->
        [owner] Its longest-standing member becomes its owner.
        [last] With no member left, it is deleted.
       *[member] { "" }
    }

## The club's games

open-table = { $status ->
    [lobby] Gathering: { $who }
    [playing] In play: { $who }
   *[over] Between games: { $who }
}
result = { $how ->
    [won] { $won } beat { $lost }
    [called-off] Called off: { $all }
   *[drawn] No winner: { $all }
}
