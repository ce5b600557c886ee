/** Shows positions on the real screen, with a clock of its own, and says what each frame held. */

window.watch = async (web, stretches) => {
  const { render } = await import(`${web}vendor/preact.module.js`);
  const { screen: makeScreen } = await import(`${web}mindwar/table/screen.js`);
  const { PLAIN_SEAT } = await import(`${web}shell/screen/source.js`);
  const root = document.createElement("div");
  const all = (selector, within = root) => [...within.querySelectorAll(selector)];
  const cardsIn = (selector, within) => all(selector, within).map((it) => it.dataset.card);
  const seats = () => all(".seat").sort((a, b) => a.firstChild.id.localeCompare(b.firstChild.id));
  const due = new Set();
  window.setTimeout = (act) => due.add(act) && act;
  window.clearTimeout = (act) => due.delete(act);

  const frame = () => ({
    counts: seats().map((it) => Number(it.querySelector(".fan").textContent)),
    turn: seats().findIndex((it) => it.classList.contains("on-turn")),
    hand: cardsIn(".held").sort(),
    houses: Object.fromEntries(
      all(".chip.won").map((it) => [it.parentNode.id.slice(6), it.classList[2]]),
    ),
    marks: seats().flatMap((it, seat) =>
      ["has", "lacks", "lost"].flatMap((how) =>
        cardsIn(`.token.${how}`, it).map((card) => [seat, how, card]),
      ),
    ),
    asks: all(".scene .deed > :is(.face, .tile)").length,
    turned: all(".six .face").map((it) => it.getAttribute("aria-label")),
    words: all(".caption, .prompt p, .notices p, .ending p").map((it) => it.textContent),
  });

  return stretches.map(({ from, to, how, memory }) => {
    const position = ({ view, ending }) => ({
      status: ending ? "over" : "playing",
      seats: view.counts.map((_, seat) => ({ ...PLAIN_SEAT, name: `P${seat}` })),
      seq: view.events.length,
      seat: view.seat,
      notes: null,
      memory,
      view,
      ending,
    });
    const source = { now: position(from), locked: null, play() {} };
    const page = { skipped: () => how === "hurried" };
    let screen = makeScreen(source, page);
    const frames = [];
    const draw = () => {
      render(screen.draw(), root);
      frames.push(frame());
    };
    source.now = position(to);
    if (how === "reloaded") screen = makeScreen(source, page);
    for (draw(); due.size; draw()) {
      if (how === "tapped") screen.beats.skip();
      for (const act of [...due]) if (due.delete(act)) act();
    }
    return frames;
  });
};
