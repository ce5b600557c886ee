/** The table's sounds and buzzes, and the button that mutes both. */

import { redraw } from "../lib/draw.js";
import { keep, recall } from "../lib/storage.js";
import { iconTool } from "./page.js";

/** Hundreds of random harmonics, over a note too low to hear, are a rustle. */
const RUSTLE = Array.from({ length: 500 }, (_, n) => Math.sin(n / 160) * (Math.random() - 0.5));

/** `swell` is the seconds that a voice takes to reach its volume. */
const PAPER = { harmonics: RUSTLE, volume: 0.07, swell: 0.025 };
const WOOD = { harmonics: [1, 0.5, 0.1, 0.25], volume: 0.2, swell: 0.003 };
const HARP = { harmonics: [1, 0.35, 0.15, 0.05], volume: 0.13, swell: 0.004 };
const BELL = { harmonics: [1, 0, 0.12, 0, 0.03], volume: 0.13, swell: 0.003 };
const HORN = { harmonics: [1, 0.7, 0.45, 0.25, 0.12, 0.05], volume: 0.1, swell: 0.04 };
const REED = { harmonics: [1, 0.1, 0.5, 0.05, 0.25], volume: 0.1, swell: 0.06 };

/** Notes are MIDI numbers, a `step` of seconds apart. Each rings for `ring`, and the last for twice that. */
const SOUNDS = {
  card: { voice: PAPER, notes: [8], step: 0, ring: 0.08, buzz: [] },
  hit: { voice: HARP, notes: [79, 84], step: 0.07, ring: 0.25, buzz: [30] },
  miss: { voice: WOOD, notes: [62, 56], step: 0.11, ring: 0.12, buzz: [15, 70, 15] },
  turn: { voice: BELL, notes: [76, 83], step: 0.15, ring: 0.5, buzz: [70, 90, 70] },
  declaration: { voice: HORN, notes: [55, 62, 67], step: 0.14, ring: 0.5, buzz: [20, 60, 60] },
  triumph: { voice: HARP, notes: [72, 76, 79, 84, 88], step: 0.06, ring: 0.6, buzz: [40, 40, 120] },
  fall: { voice: REED, notes: [67, 63, 60, 54], step: 0.14, ring: 0.35, buzz: [220] },
  threat: { voice: HORN, notes: [50, 56, 50, 56], step: 0.17, ring: 0.4, buzz: [90, 50, 200] },
  win: { voice: HORN, notes: [67, 72, 74, 79, 84], step: 0.13, ring: 0.9, buzz: [90, 60, 300] },
  lose: { voice: HARP, notes: [76, 72, 69, 64, 57], step: 0.24, ring: 0.9, buzz: [150, 120, 60] },
};

const SPEAKER = "M3 9.5h3.5L12 5v14l-5.5-4.5H3z";
const [WAVES, CROSS] = ["M15.5 9a4.5 4.5 0 0 1 0 6m3-9a8.5 8.5 0 0 1 0 12", "M16 9.5l5 5m0-5l-5 5"];

/** @type {AudioContext | undefined} */
let audio;
/** Each voice's wave, which is slow to make. @type {Map<object, PeriodicWave>} */
const waves = new Map();

const isMuted = () => recall("sound") === false;

/** @param {keyof typeof SOUNDS} name */
export function sound(name, felt = true) {
  if (isMuted() || (document.hidden && name !== "turn")) return;
  const { voice, notes, step, ring, buzz } = SOUNDS[name];
  // Not in Safari 15: userActivation, vibrate. A buzz before the first touch is logged as an error.
  if (felt && buzz.length && !document.hidden && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(buzz);
  if (audio?.state !== "running") return;
  const periodicWave =
    waves.get(voice) ?? new PeriodicWave(audio, { imag: [0, ...voice.harmonics] });
  waves.set(voice, periodicWave);
  for (const [n, note] of notes.entries()) {
    const start = audio.currentTime + n * step;
    const end = start + (n === notes.length - 1 ? 2 * ring : ring);
    const tone = new OscillatorNode(audio, {
      periodicWave,
      frequency: 440 * 2 ** ((note - 69) / 12),
    });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(voice.volume, start + voice.swell);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/** Browsers allow sound only after a touch or a key. Starting it is slow, so the tap shows first. */
function wake() {
  if (isMuted() || !("AudioContext" in window)) return;
  function start() {
    audio ??= new AudioContext();
    audio.resume().catch(() => {});
  }
  if (audio) start();
  else setTimeout(start, 150);
}

/** Only a page that has this button makes any sound. */
export function muteTool() {
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, wake);
  const muted = isMuted();
  function toggle() {
    keep("sound", muted);
    audio?.close(); // which cuts a fanfare short
    audio = undefined;
    redraw();
  }
  const marks = { id: "sound", "aria-pressed": !muted };
  return iconTool("Sound", SPEAKER + (muted ? CROSS : WAVES), toggle, marks);
}
