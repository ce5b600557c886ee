/** Plays whichever game is on the page by its own controls, doing what each hint says. */

const faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));

const $ = (selector) => document.querySelector(selector);
const open = (selector) => $(`${selector}:not([aria-disabled=true])`);
const RESULT = "[aria-label=Result]";

function nextControl() {
  if ($(".sheet")) {
    const unasked = !$(".sheet .hint-words") && $(".sheet .hint-button");
    return (
      unasked ||
      open(".sheet-foot .primary") ||
      (!$(".sheet .hint-button") && (open(".sheet-foot > :last-child") ?? open(".sheet .close")))
    );
  }
  // A tap on the table hurries its beats.
  $("main[data-playing]")?.click();
  return open(".bar .confirm") ?? open(".hint-answers .primary") ?? open(".hint-button");
}

/** Until that many taps have been made and the next is due, or the game is over. */
async function play(taps) {
  // Without a GPU, painting would take most of the time. The page is still laid out.
  document.body.style.opacity = 0;
  for (let since = Date.now(); !$(RESULT); ) {
    const control = nextControl();
    if (control) {
      if (!taps) return;
      control.click();
      taps -= 1;
      since = Date.now();
    }
    if (faults.length) throw new Error(faults.join("\n"));
    if (Date.now() - since > 120_000) throw new Error(`stuck at: ${document.body.textContent}`);
    await new Promise((resume) => setTimeout(resume, control ? 0 : 15));
  }
}

/** What went wrong, if anything did. */
async function inspect() {
  document.body.style.opacity = 1;
  const pictures = [...document.images].filter((it) => it.loading !== "lazy");
  await Promise.all(
    pictures.map((it) => it.decode().catch(() => it.isConnected && faults.push(it.src))),
  );
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  if (document.documentElement.scrollWidth > innerWidth) faults.push("wider than the screen");
  return faults.join("\n");
}

Object.assign(window, { play, inspect });
