/** A table's page: its lobby, then its game's own screen. */

import { goToNextTable, tokenFor } from "../connection/seating.js";
import { LiveTable } from "../connection/socket.js";
import { gameNamed, loadGames } from "../games/load.js";
import { complain, h, redraw, toast, update } from "../lib/draw.js";
import { Printer } from "../rules/printing.js";
import { RulesSheet } from "../rules/sheet.js";
import { isYourTurn } from "../screen/source.js";
import { Chime } from "../ui/chime.js";
import { folds } from "../ui/controls.js";
import { deadEnd, header, loading, menuTool, setTitle, tool } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { lobby } from "./lobby.js";
import { tableMenu } from "./menu.js";
import { tableNotices } from "./notices.js";
import { afterwards } from "./rematch.js";

/** @import { Game } from "../games/types.js" */
/** @import { Show } from "../lib/draw.js" */
/** @import { Snapshot } from "../lib/schema.js" */
/** @import { Screen } from "../screen/source.js" */

/** @param {Show} show @param {string} id */
export async function tablePage(show, id) {
  const [games, token] = await Promise.all([loadGames(), tokenFor(id)]);
  const page = new TablePage(new LiveTable(id, token), games);
  show(() => page.draw());
}

export class TablePage {
  /** @type {Screen | undefined} */
  screen;
  menuOpen = false;
  /** The level of the bots that fill the free seats at the deal. */
  filler = "regular";
  rules = new RulesSheet();
  printer = new Printer();
  links = new Links();
  chime = new Chime();
  fold = folds();

  /** @param {LiveTable} live @param {Game[]} games all on offer */
  constructor(live, games) {
    this.live = live;
    this.games = games;
    live.onChange = (before, events) => this.changed(before, events);
  }

  /** The host may change it in the lobby. There is none before the first snapshot. */
  get game() {
    return /** @type {Game} */ (gameNamed(this.games, this.live.snapshot?.game));
  }

  openMenu = () => update(this, { menuOpen: true });
  closeMenu = () => update(this, { menuOpen: false });

  /** @param {Snapshot | null} before @param {any[]} events */
  changed(before, events) {
    const { live, game, rules } = this;
    const { now } = live;
    const fresh = now.view && (!this.screen || before?.seat !== now.seat);
    if (fresh) {
      this.screen = game?.screen(live, {
        openRules: rules.open,
        afterwards: () => afterwards(live),
      });
      this.menuOpen = false;
      rules.close();
      scrollTo(0, 0);
    }
    setTitle(`${isYourTurn(now) ? "Your turn · " : ""}${game?.title}`);
    redraw();
    if (!before) return;
    if (now.status === "lobby" && before.seat !== null) greetArrival(before, now);
    if (!fresh && events.length) this.screen?.happened(events);
    if (isYourTurn(now) && !isYourTurn(before)) this.chime.ring();
    if (now.next && !before.next) goToNextTable(live).catch(complain);
  }

  invite() {
    const help = "Scan it, or send the link. They need only a name.";
    return this.links.offer("Invite link", `t/${this.live.id}`, help);
  }

  draw() {
    const { live, game, screen, rules } = this;
    if (live.failure)
      return deadEnd("No table here", `${live.failure} Check the link with your host.`);
    if (!game)
      return loading(live.failures ? "The server cannot be reached. Trying again…" : "Loading…");
    const lost =
      !live.synced && live.failures > 0 && h("p", null, "Connection lost. Reconnecting…");
    return [
      header(game.title, [
        screen?.tools(),
        tool("Rules", rules.open),
        menuTool("Table menu", this.openMenu),
      ]),
      h("div", { class: "offline", role: "status" }, lost),
      tableNotices(live, this.openMenu),
      screen ? screen.draw() : lobby(this),
      rules.draw(game, live.now),
      this.menuOpen &&
        sheet("menu", { title: "This table", close: this.closeMenu, body: tableMenu(this) }),
    ];
  }
}

/** Their seat may be off the screen. @param {Snapshot} before @param {Snapshot} now */
function greetArrival(before, now) {
  const known = before.seats.map((seat) => seat?.name);
  const guest = now.seats.find((seat) => seat && !seat.bot && !known.includes(seat.name));
  if (guest) toast(`${guest.name} has joined.`, true);
}
