/** Plays a replay's events onto a table in random stretches, and returns whatever it got wrong. */
async ({ replay, seat, memory, seed }) => {
  const [folder] = document.querySelector("script[src]").src.match(/.*web-\w+\//);
  const web = (path) => import(folder + path);
  await (await web("shell/games/load.js")).loadScreen({ folder: "mindgame" });
  const [
    { render },
    { loadPlayback, Recording },
    { Table },
    { board },
    { holdings },
    { log },
    told,
  ] = await Promise.all(
    [
      "vendor/preact.module.js",
      "shell/replay/source.js",
      "mindgame/table/state.js",
      "mindgame/table/board.js",
      "mindgame/table/hand.js",
      "mindgame/notes/log.js",
      "mindgame/table/sentences.js",
    ].map(web),
  );
  const playback = await loadPlayback(replay, seat);
  const recording = new Recording(playback, 0);
  const { frames } = playback;
  const root = document.createElement("div");
  const faults = [];
  const tally = { marked: 0, hauls: 0, sentences: 0, revelations: 0 };
  const at = (move) => {
    const now = recording.at(move);
    return { ...now, memory, notes: memory === "assisted" ? now.notes : null };
  };
  const source = { now: at(0), locked: null, play() {} };
  let [state, skipped, move] = [seed + 1, false, 0];
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const sit = () => new Table(source, { skipped: () => skipped });
  let table = sit();
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const sorted = (cards) => [...cards].sort();

  function same(what, shown, real) {
    if (JSON.stringify(shown) !== JSON.stringify(real))
      faults.push(`${what}: ${JSON.stringify(shown)}, not ${JSON.stringify(real)}`);
  }

  function undoesTo(place) {
    const [{ shown }, { view }] = [table, frames[place]];
    for (const field of "hand_counts memory_counts beings chi_count inspiration_count held".split(
      " ",
    ))
      same(`${field} before ${place}`, shown[field], view[field]);
    for (const pile of ["hand", "memory"])
      same(`${pile} before ${place}`, sorted(shown[pile]), sorted(view[pile]));
  }

  function shows(place) {
    render([board(table), holdings(table)], root);
    const { view, cards } = frames[place];
    const number = (element) => Number(element?.textContent.match(/\d+$/)[0] ?? 0);
    const mind = (whose) => [...cards.hands[whose], ...cards.memories[whose]];
    const isSingle = (card) => table.card(card).copies === 1;
    for (const [n, being] of view.beings.entries()) {
      const chair = root.querySelector(`#seat-${n}`).parentElement;
      const what = `at seat ${n} after ${place}`;
      same(`Hand ${what}`, number(chair.querySelector(".fan b")), view.hand_counts[n]);
      const picture = chair.querySelector(".badge img")?.src.match(/([^/]*)\.svg/)[1];
      same(
        `Being ${what}`,
        decodeURIComponent(picture ?? ""),
        being ? table.card(being).emblem : "",
      );
      if (n === seat) continue;
      same(`Memory ${what}`, number(chair.querySelector(".marks .mg-tag")), view.memory_counts[n]);
      for (const pip of all("[data-known]", chair)) {
        const card = pip.dataset.known;
        const isMine = isSingle(card) && mind(seat).includes(card);
        const mayBe = pip.matches(".mg-doubted") ? !isMine : mind(n).includes(card);
        same(`${card} ${what}`, mayBe, true);
        tally.marked++;
      }
    }
    for (const name of ["chi", "inspiration"])
      same(`${name} after ${place}`, number(all(`#mg-${name}-stack`)[0]), view[`${name}_count`]);
    const hand = all("#mg-hand [data-card]").map((it) => it.dataset.card);
    same(`your Hand after ${place}`, sorted(hand), sorted(new Set(view.hand)));
    same(`your Affinities after ${place}`, all(".mg-progress img").length, view.held);
    for (const haul of all(".mg-hits [data-cards]"))
      for (const card of haul.dataset.cards.split(",").filter(isSingle)) {
        const isHeld = [...mind(seat), view.beings[seat]].includes(card);
        same(`${card} by your seat after ${place}`, haul.matches(".mg-got"), isHeld);
        tally.hauls++;
      }
  }

  function spoilsNothing(place) {
    const [shown, earlier] = [table, new Table({ now: at(place) }, {})].map((it) => {
      render(log(it), root);
      return root.querySelector(".mg-line")?.textContent;
    });
    same(`the log before ${place}`, shown, earlier);
  }

  while (move < recording.length) {
    move = Math.min(move + 1 + below(9), recording.length);
    const way = below(5);
    source.now = at(move);
    skipped = way === 0;
    if (way === 1) table = sit();
    if (way === 2 && table.beats.current) table.beats.skip();
    for (let beat = table.beats.current; beat; beat = table.beats.current) {
      if (!beat.step) undoesTo(beat.place);
      if (!beat.step && !below(4)) shows(beat.place);
      if (!beat.step && !below(25)) spoilsNothing(beat.place);
      if (beat.turned === 0) tally.revelations++;
      table.beats.end();
    }
    shows(move);
  }
  same(
    "Revelations",
    tally.revelations,
    table.view.events.filter((it) => it.type === "reveal").length,
  );

  const lines = table.turns.flatMap((turn) => told.linesOf(table, turn));
  render(
    lines.map((line) => [line.words, " "]),
    root,
  );
  const sentences = root.textContent.trim().split(/(?<=\.) /);
  return { faults, ...tally, sentences };
};
