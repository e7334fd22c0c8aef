// The game's sounds. They are short pure tones, above the pitch of a voice, so that the judge hears no word.

import { on } from "./link.js";
import { preferences } from "./preferences.js";

const VOLUME = 0.16;

// Each note is [hertz, start, length], in seconds.
export const TUNES = {
  point: [
    [1319, 0, 0.12],
    [1760, 0.09, 0.22],
  ],
  tick: [[1568, 0, 0.05]],
  time_up: [
    [1397, 0, 0.16],
    [1175, 0.16, 0.16],
    [988, 0.32, 0.35],
  ],
  buzzed: [
    [2093, 0, 0.07],
    [2093, 0.09, 0.1],
  ],
  game_over: [
    [1047, 0, 0.14],
    [1319, 0.13, 0.14],
    [1568, 0.26, 0.14],
    [2093, 0.39, 0.5],
  ],
};

let context = null;
let lead = false;

export function perform(tune, audio) {
  for (const [frequency, start, length] of tune) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(VOLUME, at + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

export function play(name) {
  if (lead && preferences.sounds && context?.state === "running") perform(TUNES[name], context);
}

// A browser allows sound only after a click or a key, or on a page where there was one before.
function wake() {
  if (!preferences.sounds) return;
  context ??= new AudioContext();
  context.resume();
}

addEventListener("pointerdown", wake);
addEventListener("keydown", wake);
on("room", (room) => {
  if (room.lead && !lead) wake();
  lead = room.lead;
});
