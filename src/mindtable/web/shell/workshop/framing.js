/** A designer's own picture: they choose a file and frame a square of it, and only that is sent. */

import { Component } from "../../vendor/preact.module.js";
import { complain, h, update } from "../lib/draw.js";
import { addStyles } from "../lib/files.js";
import { asPlayer } from "../lib/me.js";
import { say } from "../lib/words.js";
import { fileButton, primary } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { setting } from "../ui/setting.js";
import { sheet } from "../ui/sheet.js";
import { Crop } from "./crop.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { ButtonOptions } from "../ui/controls.js" */

/** @typedef {{label: string, use: (photo: string) => unknown, options?: ButtonOptions}} Props */

const LIMITS = { mb: 50, megapixels: 110 };
const SEND_SECONDS = 60;
const GROUNDS = { light: "#fbf3dd", dark: "#14122b" };
/** @type {Record<string, [across: number, down: number, zoom: number]>} */
const KEYS = {
  ArrowLeft: [-0.05, 0, 1],
  ArrowRight: [0.05, 0, 1],
  ArrowUp: [0, -0.05, 1],
  ArrowDown: [0, 0.05, 1],
  "+": [0, 0, 1.1],
  "=": [0, 0, 1.1],
  "-": [0, 0, 1 / 1.1],
};

/** @extends {Component<Props>} */
class PictureButton extends Component {
  /** @type {Crop | null} */
  crop = null;
  /** What shows round the picture, and through it. @type {keyof typeof GROUNDS} */
  ground = "light";
  /** @type {"opening" | "sending" | null} */
  busy = null;
  fault = "";
  /** @type {Map<number, PointerEvent>} */
  fingers = new Map();

  /** @param {File} file */
  async open(file) {
    update(this, { busy: "opening", fault: "" });
    try {
      const [image] = await Promise.all([imageIn(file), addStyles("shell/workshop/framing.css")]);
      this.crop = new Crop(image);
    } catch (error) {
      complain(error);
    }
    update(this, { busy: null });
  }

  /** @param {Crop} crop */
  async send(crop) {
    update(this, { busy: "sending", fault: "" });
    try {
      const { photo } = await asPlayer("pictures", await crop.jpeg(), SEND_SECONDS);
      if (this.crop !== crop) return; // the sheet was closed meanwhile
      this.close();
      this.props.use(photo);
    } catch (error) {
      if (this.crop === crop) update(this, { busy: null, fault: Object(error).message });
    }
  }

  close() {
    this.fingers.clear();
    update(this, { crop: null, busy: null });
  }

  /** By fractions of the frame. @param {number} across @param {number} down @param {number} zoom */
  move(across, down, zoom) {
    this.crop?.move(across, down, zoom);
    this.forceUpdate();
  }

  /** One finger drags, and two also pinch. @param {PointerEvent} now */
  drag(now) {
    const before = this.fingers.get(now.pointerId);
    if (!before) return;
    this.fingers.set(now.pointerId, now);
    const other = [...this.fingers.values()].find((it) => it !== now);
    /** @param {PointerEvent} it */
    const gap = (it) =>
      other ? Math.hypot(it.clientX - other.clientX, it.clientY - other.clientY) || 1 : 1;
    const span = /** @type {Element} */ (now.target).clientWidth * this.fingers.size;
    const [across, down] = [now.clientX - before.clientX, now.clientY - before.clientY];
    this.move(across / span, down / span, gap(now) / gap(before));
  }

  /** @param {Crop} crop */
  frame(crop) {
    return h("canvas", {
      class: "framed",
      "data-id": "frame",
      tabIndex: 0,
      role: "application",
      "aria-label": say("framing:frame-keys"),
      ref: (/** @type {any} */ canvas) => void (canvas && crop.paint(canvas, GROUNDS[this.ground])),
      onPointerDown: (event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        this.fingers.set(event.pointerId, event);
      },
      onPointerMove: (event) => this.drag(event),
      onLostPointerCapture: (event) => this.fingers.delete(event.pointerId),
      onWheel: (event) => {
        event.preventDefault();
        // A touchpad's pinch comes as a wheel with Ctrl, in much smaller steps.
        this.move(0, 0, Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 600)));
      },
      onKeyDown: (event) => {
        if (!KEYS[event.key] || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.move(...KEYS[event.key]);
      },
    });
  }

  /** @param {Crop} crop */
  sheet(crop) {
    const { busy, fault, ground } = this;
    const slider = h("input", {
      type: "range",
      name: "zoom",
      min: 0,
      max: 100,
      value: 100 * crop.zoom,
      onInput: (event) => {
        crop.zoom = event.currentTarget.valueAsNumber / 100;
        this.forceUpdate();
      },
    });
    const label = busy ? "Sending…" : fault ? "Try again" : "Use this picture";
    return sheet("framing", {
      title: say("framing:frame"),
      close: () => this.close(),
      body: [
        fault &&
          h("p", { class: "caution", role: "alert" }, say("framing:not-sent", { why: fault })),
        this.frame(crop),
        h("label", { class: "row zoom" }, "Zoom", slider),
        setting("framing:ground", ["light", "dark"], ground, (it) => update(this, { ground: it })),
        note(say("framing:about-framing", LIMITS)),
      ],
      foot: primary(label, () => this.send(crop), {
        id: "use",
        off: busy && say("framing:sending"),
      }),
    });
  }

  render() {
    const { label, options } = this.props;
    const opening = this.busy === "opening";
    return [
      fileButton(opening ? "Opening…" : label, (file) => this.open(file), {
        id: "picture",
        accept: "image/*",
        ...options,
      }),
      this.crop && this.sheet(this.crop),
    ];
  }
}

/** @param {string} label @param {Props["use"]} use is given the kept picture's id @param {ButtonOptions} [options] @returns {Content} */
export const pictureButton = (label, use, options) => h(PictureButton, { label, use, options });

/** An <img>, since every browser turns that as its EXIF says. @param {File} file */
async function imageIn(file) {
  if (file.size > LIMITS.mb * 1e6) throw new Error(say("framing:picture-too-large", LIMITS));
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await new Promise((end) => Object.assign(image, { onload: end, onerror: end }));
  URL.revokeObjectURL(image.src);
  const pixels = image.naturalWidth * image.naturalHeight;
  if (!pixels) throw new Error(say("framing:not-a-picture"));
  if (pixels > LIMITS.megapixels * 1e6) throw new Error(say("framing:picture-too-large", LIMITS));
  return image;
}
