// Single-key shortcuts. A control with `data-shortcut` is pressed by that key while it is on screen.

import { h } from "./dom.js";
import { preferences } from "./preferences.js";

export const BUZZER_KEYS = ["a", "l", "b"];
export const KEYS = [
  ["Space", "Ready, or resume"],
  ["T", "Type a guess (Esc leaves the box)"],
  ["K", "Peek, while held"],
  ["N", "Pass, and go to the next card"],
  ["P", "Pause"],
  ["U", "Undo"],
  ["A, L, B", "The buzzers of the first, second and third side"],
  ["H", "A hint, in practice"],
  ["V", "Talk, with push to talk on"],
  ["Enter, Space", "The switch, with scanning on"],
];

/** Whether a key press is meant for the game, and not for a field, a dialog or the browser. */
export function isShortcut(event) {
  const taken = event.target.closest("input, select, textarea, dialog");
  const pressesControl = event.key === " " && event.target.closest("button, summary");
  return (
    preferences.shortcuts && !taken && !pressesControl && !event.ctrlKey && !event.metaKey && !event.altKey
  );
}

/** A button that shows its key, if it has one. */
export function keyed(selector, shortcut, attributes, ...label) {
  const cap =
    shortcut && h("kbd", { "aria-hidden": true }, shortcut === " " ? "Space" : shortcut.toUpperCase());
  return h(selector, { type: "button", "data-shortcut": shortcut, ...attributes }, ...label, cap);
}

addEventListener("keydown", (event) => {
  if (event.repeat || !isShortcut(event)) return;
  const control = [...document.querySelectorAll("[data-shortcut]")].find(
    (each) => each.dataset.shortcut === event.key.toLowerCase() && each.offsetParent,
  );
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) control.focus();
  else control.click();
});
