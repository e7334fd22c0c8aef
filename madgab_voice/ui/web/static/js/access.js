// The bar of an accessible session: its own commands, push to talk, and scanning with one switch.

import { byId, h, paint, setText } from "./dom.js";
import { say } from "./feedback.js";
import { keyed } from "./keys.js";
import { command, send } from "./link.js";

const OFFERED = ["repeat", "spell", "slower", "faster"];
const ANSWERS = ["yes", "no"];
const NOTED = ["menu", "spelled", "confirm_quit"];
const MOVES_ON = ["card", "turn", "point", "paused", "message", "summary"];

let scanning = false;
let noted = { stage: null, text: "" };

/** What was spoken and has no other place on the page stays until play moves on. */
function note({ stage, told, spoken }) {
  if (stage !== noted.stage || (noted.asks && !spoken.includes("yes"))) noted = { stage, text: "" };
  // The set-up has no other place for news, so an option's result stands before the next question.
  const whole = told
    .map(({ text }) => text)
    .join(" ")
    .trim();
  for (const { what, text } of told) {
    if (NOTED.includes(what.event) || (stage === "setup" && what.event === "message"))
      noted = { stage, text: stage === "setup" ? whole : text, asks: what.event === "confirm_quit" };
    else if (MOVES_ON.includes(what.event)) noted = { stage, text: "" };
  }
  const menu = spoken.filter((words) => !["help", ...OFFERED].includes(words));
  return noted.text || (stage === "setup" ? `You can say: ${menu.join(", ")}.` : "");
}

function buttons(offered, talking) {
  const talk = { "data-key": "talk", "aria-pressed": talking, onclick: () => send("talk") };
  const button = (words) =>
    keyed("button", null, { "data-key": words, onclick: () => command(words) }, capital(words));
  return [talking !== null && keyed("button", "v", talk, "Talk"), offered.map(button)];
}

const capital = (words) => words[0].toUpperCase() + words.slice(1);

function choices({ choices, at, written }) {
  return [
    written && h("b.written", `${written}_`),
    choices.length
      ? choices.map((choice, place) => h("span.choice", { "aria-current": place === at }, choice))
      : h("span", "Press Enter or Space to scan, and again to choose."),
  ];
}

export function drawAccess(frame) {
  const { stage, told, spoken, talking, scan } = frame;
  scanning = scan !== null;
  byId("scan").hidden = !scanning;
  byId("access").hidden = !frame.hosted;
  if (!frame.hosted) return;
  setText(byId("access-note"), note(frame));
  const offered = [...ANSWERS, ...OFFERED].filter((words) => spoken.includes(words));
  paint(byId("access-buttons"), [offered, talking], () => buttons(offered, talking));
  paint(byId("scan-choices"), scan, () => scan && choices(scan));
  if (stage === "setup") for (const { text } of told) if (text) say(text);
}

// A field or a button keeps its own keys, for the others at the table. This goes before the shortcuts.
addEventListener(
  "keydown",
  (event) => {
    const taken = event.target.closest("input, select, textarea, dialog, summary, button:not(#switch)");
    if (!scanning || taken || ![" ", "Enter"].includes(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (!event.repeat) send("switch");
  },
  { capture: true },
);
byId("switch").addEventListener("click", () => send("switch"));
