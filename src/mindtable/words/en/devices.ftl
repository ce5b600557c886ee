### A player's devices, recovery phrase and data.

about-phrase =
    { $phrase ->
        [kept] Do that if you have lost it, or if someone else has seen it.
       *[none]
            Eight words that bring back your games and clubs, if you lose your devices or this site
            moves. They replace any that you wrote down before.
    }
phrase-shown = Write it down now: it is not shown again. Whoever has it can play as you.
phrase-replaced = The old phrase stops working, and your other devices are signed out.
# $which is `last` if the player has no other way back in.
signing-out =
    { $which ->
        [this] To play as you again, this browser will need a code or your phrase.
        [last]
            You have no other device and no recovery phrase, so you would lose your games and clubs
            for good.
       *[other] It will need a code, or your phrase, to play as you again.
    }
deleting =
    Your ratings, your history, your chat, your games with bots, and your card sets and their pictures
    go for good. Games with other people stay, without your name, and so do the copies that others
    have made of your sets. You leave any game under way, and a club of yours goes to another member.
deleting-whom = This deletes <b>{ $name }</b>, and signs out every device.
downloading = It is one file, with your games, your chat, and your card sets and their pictures.
