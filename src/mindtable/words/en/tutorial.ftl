### What the coach says in any game's tutorial.

watch = Watch the table…
detour = Look as long as you like, then close this to go on.
read-first = One thing at a time: read this, then tap Next.
