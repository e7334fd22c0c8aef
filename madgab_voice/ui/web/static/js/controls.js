// The row of commands, and the box for a typed guess.

import { byId, paint } from "./dom.js";
import { keyed } from "./keys.js";
import { command, send } from "./link.js";

const SHORTCUTS = { pass: "n", pause: "p", undo: "u", hint: "h" };

/** Buttons that make no sense now stay where they are, so that nothing moves under a finger or the focus. */
export function drawCommands(offered, allowed) {
  paint(byId("commands"), [offered, allowed], () =>
    offered.map((words) => {
      const usable = allowed.includes(words);
      const attributes = {
        "data-key": words,
        "aria-disabled": !usable,
        onclick: () => usable && command(words),
      };
      return keyed("button", SHORTCUTS[words], attributes, words[0].toUpperCase() + words.slice(1));
    }),
  );
}

/** The stage's one large button. */
export const mainButton = (label, onclick) =>
  keyed("button.big", " ", { "data-key": "main", onclick }, label);

export function takeGuesses(form, input) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send("line", { line: input.value });
    input.value = "";
  });
}

takeGuesses(byId("guess-form"), byId("guess"));
byId("guess").addEventListener("keydown", ({ key }) => key === "Escape" && byId("stage").focus());
byId("leave").addEventListener("click", () => send("leave"));
// A clicked button would keep the focus, and take the Space that was meant for "Ready!".
byId("commands").addEventListener(
  "click",
  ({ detail }) => detail && byId("stage").focus({ preventScroll: true }),
);
