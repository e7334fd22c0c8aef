// Telling the room what has just happened, three ways at once: on screen, to a screen reader, and by a sound.

import { byId, h, replay } from "./dom.js";
import { icon } from "./icons.js";
import { play, TUNES } from "./sounds.js";

const MOST_SAID = 12;
const LEAST_MS = 3000;
const MS_A_CHARACTER = 60;

// The first that applies gives a message its colour and picture.
const LOOKS = [
  ["point", "good", "tick"],
  ["correct", "good", "tick"],
  ["time_up", "bad", "clock"],
  ["close", "near", "near"],
  ["reading", "reading", "book"],
  ["wrong", "plain", "cross"],
  ["buzzed", "near", "bell"],
];
// The stage shows these for as long as they hold.
const ON_STAGE = new Set([
  ...["turn", "card", "steal", "stealing", "which_team", "reveal", "game_over", "paused", "unpaused"],
  ...["listening", "hint", "coaching", "lined_up", "answer", "summary"],
  ...["scanning", "spelled", "confirm_quit"],
]);

let fading = 0;

/** For a screen reader. */
export function say(text) {
  const log = byId("said");
  log.append(h("p", text));
  while (log.children.length > MOST_SAID) log.firstChild.remove();
}

export function flash(text, tone = "plain", picture = "info") {
  byId("flash").replaceChildren(h("p.flash", { "data-tone": tone }, icon(picture), h("span", text)));
  clearTimeout(fading);
  fading = setTimeout(clearFlash, LEAST_MS + MS_A_CHARACTER * text.length);
}

export function clearFlash() {
  byId("flash").replaceChildren();
}

export function tell({ stage, told }) {
  if (!told.length) return;
  const kinds = told.map(({ what }) => (what.event === "verdict" ? what.verdict : what.event));
  // Alone, "Correct!" needs no word on whose point it is.
  const worded = told.filter(({ what, text }) => text && !(stage === "practice" && what.event === "point"));
  const shown = worded.filter(({ what }) => !ON_STAGE.has(what.event));
  const [, tone, picture] = LOOKS.find(([kind]) => kinds.includes(kind)) ?? [];
  if (shown.length) flash(sentences(shown), tone, picture);
  else if (kinds.includes("card") || kinds.includes("stealing")) clearFlash();
  say(sentences(worded));
  if (tone) replay(byId("stage"));
  const sound = kinds.findLast((kind) => kind in TUNES);
  if (sound) play(sound);
}

const sentences = (told) => told.map(({ text }) => text).join(" ");
