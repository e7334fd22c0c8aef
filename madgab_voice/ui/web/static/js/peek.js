// Hold to peek. The game sends the answer only to this page, and only while it is held.

import { byId, h, paint } from "./dom.js";
import { isShortcut } from "./keys.js";
import { on, send } from "./link.js";

const button = byId("peek");
let held = false;
let allowed = false;

function hold(wanted) {
  if (held === (wanted && allowed)) return;
  held = !held;
  button.setAttribute("aria-pressed", held);
  send("peek", { held });
  show(null);
}

function show(answer) {
  paint(byId("peeked"), answer, () => answer && h("p.flash.peeked", h("small", "The answer is "), answer));
}

export function drawPeek({ stage, can_peek, peek }) {
  allowed = can_peek;
  button.hidden = stage !== "game";
  button.setAttribute("aria-disabled", !allowed);
  if (!allowed) hold(false);
  show(held ? peek : null);
}

const pressesButton = (event) => event.target === button && [" ", "Enter"].includes(event.key);
const isPeekKey = (event) => pressesButton(event) || (event.key?.toLowerCase() === "k" && isShortcut(event));

for (const type of ["keydown", "keyup"]) {
  addEventListener(type, (event) => {
    if (type === "keyup" && event.key?.toLowerCase() === "k") hold(false);
    if (!isPeekKey(event)) return;
    event.preventDefault();
    hold(type === "keydown");
  });
}
button.setAttribute("aria-pressed", false);
button.addEventListener("pointerdown", ({ pointerId }) => {
  button.setPointerCapture(pointerId); // the answer may push the button from under the finger
  hold(true);
});
for (const type of ["pointerup", "pointercancel", "blur"]) {
  button.addEventListener(type, () => hold(false));
}
// A screen reader or a switch clicks without pressing, and cannot hold: for them it is on, then off.
button.addEventListener("click", ({ detail }) =>
  detail ? byId("stage").focus({ preventScroll: true }) : hold(!held),
);
button.addEventListener("contextmenu", (event) => event.preventDefault());
addEventListener("blur", () => hold(false));
on("offline", () => hold(false));
