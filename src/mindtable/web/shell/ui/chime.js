/** The sound that says it is your turn. */

import { recall } from "../lib/storage.js";

/** @type {AudioContext | undefined} */
let audio;

export const chimeIsOn = () => recall("sound") !== false;

// Browsers allow sound only from a context that was started by a touch or a key.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (chimeIsOn() && "AudioContext" in window) audio ??= new AudioContext();
    audio?.resume().catch(() => {});
  });
}

export function chime() {
  if (audio?.state !== "running" || !chimeIsOn()) return;
  for (const [delay, frequency] of [
    [0, 659],
    [0.13, 988],
  ]) {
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
