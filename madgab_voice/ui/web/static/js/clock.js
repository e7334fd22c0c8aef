// The countdown. The game keeps the time; this only draws it.

import { byId, setText } from "./dom.js";
import { say } from "./feedback.js";
import { play } from "./sounds.js";

const LAST_SECONDS = 5;
const MILESTONES = [60, 30, 10];

let before = null;

export function drawClock({ seconds, seconds_left: left }, running) {
  const clock = byId("clock");
  const timed = seconds !== null && left !== null;
  const whole = Math.ceil(left);
  const urgent = timed && running && whole <= LAST_SECONDS;
  clock.hidden = !timed;
  clock.dataset.urgent = urgent;
  clock.style.setProperty("--left", timed ? Math.min(1, whole / seconds) : 1);
  setText(byId("clock-time"), String(whole));
  setText(byId("clock-unit"), urgent ? "hurry!" : whole === 1 ? "second" : "seconds");
  if (timed && running && before === whole + 1) {
    if (urgent && whole > 0) play("tick");
    if (MILESTONES.includes(whole)) say(`${whole} seconds left.`);
  }
  before = timed && running ? whole : null;
}
