/** Keeping a player with the game: a screen that stays on, and a call when they are needed. */

import { address, fileAddress } from "../lib/addresses.js";
import { redraw, toast } from "../lib/draw.js";
import { keep, recall } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { sound } from "./sounds.js";

/** With nothing happening for this long, a phone that was put down may sleep. */
const AWAKE_MS = 5 * 60 * 1000;

// Not in Safari 15: wakeLock, Notification. Each is used only where it exists.
export class Attention {
  /** Plain http has neither these nor a wake lock. */
  canNotify = "Notification" in window && "serviceWorker" in navigator;
  wanted = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  lock;
  timer = 0;

  constructor() {
    document.addEventListener("visibilitychange", () => {
      this.stayAwake(this.wanted);
      if (!document.hidden && this.notifies) this.withdraw();
    });
  }

  /** @param {boolean} wanted */
  stayAwake(wanted) {
    this.wanted = wanted;
    clearTimeout(this.timer);
    if (!wanted || document.hidden || !("wakeLock" in navigator)) return this.letSleep();
    this.lock ??= navigator.wakeLock.request("screen").catch(() => undefined);
    this.timer = setTimeout(() => this.letSleep(), AWAKE_MS);
  }

  letSleep() {
    this.lock?.then((lock) => lock?.release());
    this.lock = undefined;
  }

  get notifies() {
    return this.canNotify && Notification.permission === "granted" && Boolean(recall("notify"));
  }

  /** @param {boolean} wanted */
  async setNotifying(wanted) {
    keep("notify", wanted);
    if (wanted && (await Notification.requestPermission()) !== "granted")
      toast(say("table:notifications-blocked"));
    if (this.notifies) notifier().catch(() => {});
    redraw();
  }

  /** @param {string} title @param {string} body */
  call(title, body) {
    sound("turn");
    if (!document.hidden || !this.notifies) return;
    const options = {
      body,
      tag: "call",
      renotify: true, // or one that replaces another is silent
      icon: fileAddress("app/icon-192.png"),
      data: location.href,
    };
    notifier()
      .then((worker) => worker.showNotification(title, options))
      .catch(() => {}); // the tab's title says it too
  }

  async withdraw() {
    const worker = await notifier().catch(() => null);
    for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
  }
}

/** At an address with no version, so that an upgrade does not make a second. */
const notifier = () => navigator.serviceWorker.register(address("web/app/notifier.js"));
