/** The sound that says it is your turn. */

import { keep, recall } from "../lib/storage.js";

/** Each is a delay in seconds, and a frequency. */
const TONES = [
  [0, 659],
  [0.13, 988],
];

export class Chime {
  /** @type {AudioContext | undefined} */
  audio;

  constructor() {
    // Browsers allow sound only from a context that was started by a touch or a key.
    for (const gesture of ["click", "keydown"]) {
      addEventListener(gesture, () => {
        if (this.on && "AudioContext" in window) this.audio ??= new AudioContext();
        this.audio?.resume().catch(() => {});
      });
    }
  }

  get on() {
    return recall("sound") !== false;
  }

  set on(wanted) {
    keep("sound", wanted);
    this.ring();
  }

  ring() {
    const { audio } = this;
    if (audio?.state !== "running" || !this.on) return;
    for (const [delay, frequency] of TONES) {
      const start = audio.currentTime + delay;
      const tone = new OscillatorNode(audio, { frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.12, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 0.5);
    }
  }
}
