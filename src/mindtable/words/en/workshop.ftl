### The workshop, where a player keeps and changes their own card sets.

title = Card workshop
none = No such workshop
why-none = There is no game at this link whose cards can be changed.
locked = This site is private. To make or play a set here, <a>enter its password</a>, and then come back to this tab.

## A player's sets

yours = Your sets
start = Start a new set from
about-files = It may be a workbook, a CSV or TOML file, or a ZIP with pictures.
new-name =
    { $number ->
        [1] My set
       *[other] My set { $number }
    }
unnamed = A set with no name
listed = { $kinds } different cards · { $when }
no-set = That set is not here
not-yours = It has been deleted, or it is another player’s. To show a friend your set, share its link from its menu.
dead-link = Its designer has stopped sharing it, or the link is not whole.
deleted = It has been deleted, on this device or another.
go = Go to the workshop

## One set

set-name = Name of the set
tabs = What to show
tab =
    { $tab ->
        [test] Play-test
       *[cards] Cards
    }
state =
    { $state ->
        [saving] Saving…
        [stuck] Not saved yet
       *[saved] Saved
    }
trouble = { $why } Your changes are kept on this device, and will be saved as soon as they can be.
clash = { $name } was also changed on another device, and your change here has replaced that one.
keep-mine = Keep this one
use-other = Use the other
text-waits = Its text will be written once your changes are saved.
text-lacks = Its text will be written once its fault is mended.
retrace =
    { $way ->
        [redo] Redo
       *[undo] Undo
    }
nothing-to-retrace =
    { $way ->
        [redo] Nothing has been undone.
       *[undo] There is nothing to undo.
    }
faulty =
    { $count ->
        [one] This card has a fault:
       *[other] These cards have faults:
    }
found = Reading your file showed that:
cautions = You may want to know that:
mend-first = The set has a fault. Mend that first.
mend-card = { $card } has a fault. Mend that first: it is marked among the set’s cards.
save-first = Your latest changes are not saved yet.
full = A set may have at most { $most } different cards.
new-card = New card

## One card

done = Done
longest = That is the limit of { $most } characters.
unprintable = “{ $letter }” shows at a table, but it will stop the set from printing. Printed cards take Latin, Greek and Cyrillic letters.
namesake = Another card in this set has the same name.
try = Try this card
own-picture = Your picture
other-picture = Another picture
picture-missing = Its file names the picture “{ $file }”, which did not come with it. Add it here.
copy-card = Copy this card
remove-card = Remove this card
removed = The card is out of the set. Undo brings it back.
taken-out = That card is out of the set again.

## Playing

play = Play
paper-only = “{ $name }” has only your own wording, so it can be printed but not played. Give it an effect, or remove it.
deal = Play against bots
with-friends = Or invite friends
invite = Make table

## The set's menu

menu = Share, print, download or delete
print = Print the cards
share = Share a link
link = The set’s link
about-link = Anyone with the link can see your latest version, but cannot change it. They can also play or copy it, with the site’s password if it has one.
make-link = Make a link
unshare = Stop sharing
download = Download
format =
    { $suffix ->
        [zip] Everything, with pictures (ZIP)
        [xlsx] A workbook (XLSX)
        [csv] A spreadsheet (CSV)
       *[toml] Text (TOML)
    }
about-download =
    { $pictures ->
        [1] Only the ZIP holds your pictures. You can upload any of these again.
       *[0] You can edit any of these, and upload it again.
    }
copy = Make a copy
copy-name = Copy of { $name }
copying = Your set is being made.
delete = Delete the set
ask-delete = Delete { $name }?
cost-of-deleting = This cannot be undone, and its link stops working. Games that were dealt from it keep their cards.
all = All your sets

## A friend's set

about-shared = Someone has shared this { $game } set with you. To change it, make a copy of your own.
half-made = Its designer is in the middle of a change. Try this link again later.
