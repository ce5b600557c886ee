/** A table's page: its lobby, then its game's own screen. */

import { Pairing } from "../connection/joining.js";
import { goToNextTable } from "../connection/seating.js";
import { GameLoader, gameNamed } from "../games/load.js";
import { call } from "../lib/api.js";
import { complain, redraw, update } from "../lib/draw.js";
import { recognise } from "../lib/me.js";
import { recall } from "../lib/storage.js";
import { Printer } from "../rules/printing.js";
import { RulesSheet } from "../rules/sheet.js";
import { RESULT_MS } from "../screen/beats.js";
import { callToMove, isYourTurn } from "../screen/source.js";
import { Attention } from "../ui/attention.js";
import { folds } from "../ui/controls.js";
import { focusNext, isBusy } from "../ui/keys.js";
import { broken, header, menuTool, rulesTool, setTitle } from "../ui/page.js";
import { Links } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { muteTool } from "../ui/sounds.js";
import { Alone } from "./alone.js";
import { lobby, USUAL_FILLER } from "./lobby.js";
import { tableMenu } from "./menu.js";
import { connectionNotice, noTable, tableNotices } from "./notices.js";
import { personSheet } from "./people.js";
import { ratedMark } from "./rated.js";
import { afterwards, stopped } from "./rematch.js";

/** @import { LiveTable } from "../connection/socket.js" */
/** @import { Game } from "../games/types.js" */
/** @import { Content } from "../lib/draw.js" */
/** @import { GameInfo, PastGame, Snapshot } from "../lib/schema.js" */
/** @import { Screen } from "../screen/source.js" */

export class TablePage {
  /** @type {Screen | undefined} */
  screen;
  /** The snapshot that the player was last shown. @type {Snapshot | null} */
  shown = null;
  /** The reason for having no seat that was waved away. */
  dismissed = "";
  /** The finished game in the player's history. @type {PastGame | undefined} */
  placing;
  menuOpen = false;
  /** The person whom the host has picked, by name. @type {string | null} */
  managing = null;
  /** The seat without a person that the host has picked. @type {number | null} */
  picked = null;
  /** The level of the bots that fill the free seats at the deal. */
  filler = USUAL_FILLER;
  moreOpen = Boolean(recall("more"));
  loader = new GameLoader(() => this.changed());
  /** How each game with a card set was set up when the host left it. @type {Map<string, object>} */
  cardsByGame = new Map();
  rules = new RulesSheet();
  printer = new Printer();
  links = new Links();
  pairing = new Pairing();
  attention = new Attention();
  fold = folds();

  /** @param {LiveTable} live @param {GameInfo[]} offered */
  constructor(live, offered) {
    this.live = live;
    this.offered = offered;
    this.alone = new Alone(live);
    live.onChange = () => this.changed();
    this.changed();
  }

  get info() {
    return /** @type {GameInfo} */ (gameNamed(this.offered, this.live.now.game));
  }

  /** The host may change it in the lobby. There is none while it loads. */
  get game() {
    return /** @type {Game} */ (this.loader.game(this.info));
  }

  openMenu = () => update(this, { menuOpen: true });
  closeMenu = () => update(this, { menuOpen: false });

  changed() {
    const { live, shown: before } = this;
    const { snapshot: now } = live;
    if (!now || this.alone.holdsBack()) return;
    this.shown = now;
    if (before?.seat !== now.seat || before.table !== now.table) this.screen = undefined;
    const fresh = this.prepare();
    if (now.status === "over" && before?.status !== "over" && now.seat !== null)
      this.findPlacing().catch(() => {}); // the result is whole without it
    if (!now.parting) this.dismissed = "";
    setTitle(`${isYourTurn(now) ? `${callToMove(now)} · ` : ""}${this.info.title}`);
    this.attention.stayAwake(now.status === "playing" && now.seat !== null && !now.paused);
    redraw();
    const turnCame = isYourTurn(now) && !isYourTurn(before);
    if ((fresh || turnCame) && !isBusy()) focusNext();
    if (now.next && now.status === "playing") return live.moveTo(now.next);
    const follow = () => live.now.next && goToNextTable(live).catch(complain);
    if (now.next && !before?.next) this.afterBeats(follow, RESULT_MS);
    if (!before) return;
    if (!fresh && now.seq > before.seq) this.screen?.happened?.(now.view.events.slice(before.seq));
    const callToTurn = () =>
      isYourTurn(live.now) && this.attention.call(callToMove(now), this.info.title);
    if (turnCame && before.table === now.table) this.afterBeats(callToTurn);
    else if (before.status === "lobby" && now.status === "playing" && !live.isHost)
      this.attention.call("The game has started", this.info.title);
    if (live.isHost && now.waiting.length > before.waiting.length)
      this.attention.call("Someone asks for a seat", this.info.title);
    if (live.isHost && now.asking.length > before.asking.length)
      this.attention.call("Someone asks for a rematch", this.info.title);
  }

  /** @param {() => void} act @param {number} [pause] */
  afterBeats(act, pause) {
    this.screen?.beats ? this.screen.beats.after(act, pause) : act();
  }

  async findPlacing() {
    const [{ games }] = await Promise.all([call(`me/games?table=${this.live.id}`), recognise()]);
    update(this, { placing: games[0] });
  }

  /** Fetches what may soon be needed. @returns {boolean} whether it made a new screen */
  prepare() {
    const { live, loader, rules, alone, game } = this;
    const makeScreen = (game || live.now.view) && loader.screen(this.info);
    if (game && live.isHost && !live.now.view) for (const other of this.offered) loader.game(other);
    if (this.screen || !live.now.view || !game || !makeScreen) return false;
    this.screen = makeScreen(live, {
      openRules: rules.open,
      afterwards: () => afterwards(this),
      whileWaiting: () => alone.buttons(this.screen?.beats?.suspense),
      hold: (wanted) => alone.hold(wanted),
      skipped: () => alone.hurriedAt > 0 || alone.arrivedAt === live.now.seq,
    });
    this.menuOpen = false;
    rules.close();
    scrollTo(0, 0);
    return true;
  }

  invite() {
    const help = "Friends need only this link and a name.";
    return this.links.offer("Invite link", `t/${this.live.id}`, help);
  }

  /** @returns {Content} */
  draw() {
    const { live, screen, rules } = this;
    if (this.loader.fault) return broken(this.loader.fault);
    if (live.failure || !live.snapshot || (live.now.view && !screen)) return noTable(live);
    const { game } = this;
    const ended = !screen?.beats?.suspense && stopped(this);
    return [
      header(
        this.info.title,
        [
          !ended && screen?.tools(),
          rulesTool(rules.open),
          muteTool(),
          menuTool("Table menu", this.openMenu),
        ],
        ratedMark(() => live.now),
      ),
      connectionNotice(live),
      tableNotices(this),
      ended || (screen ? screen.draw() : lobby(this)),
      game && rules.draw(game, live.now),
      game &&
        this.menuOpen &&
        sheet("menu", { title: "This table", close: this.closeMenu, body: tableMenu(this) }),
      game && personSheet(this),
    ];
  }
}
