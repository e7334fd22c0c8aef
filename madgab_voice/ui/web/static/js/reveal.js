// The end of a turn: each puzzle beside its answer, with a way to correct it.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { send } from "./link.js";
import { colourOf } from "./teams.js";

// Long cards get smaller type, so that the screen need not scroll.
const ROOMY_LETTERS = 90;
const MOST_SQUEEZE = 0.7;

export const RESULTS = {
  solved: ["Solved", "tick"],
  stolen: ["Stolen", "tick"],
  passed: ["Passed", "next"],
  missed: ["Missed", "cross"],
  discarded: ["Discarded", "cross"],
  void: ["Void", "stop"],
};

function corrections(view, card) {
  const button = (key, label, type, fields) =>
    h(
      "button.small",
      {
        type: "button",
        "data-key": `${card.card} ${key}`,
        "aria-label": `${label}: ${card.answer}`,
        title: label,
        onclick: () => send(type, { card: card.card, ...fields }),
      },
      h("span", label),
    );
  if (card.result === "void") return null;
  const choices = view.teams.map(({ name }) => {
    const has = card.teams.includes(name);
    if (!has) return button(name, `Give to ${name}`, "overrule", { right: true, team: name });
    if (card.teams.length === 1) return button(name, "Take back", "overrule", { right: false });
    return button(name, `Only ${name}`, "overrule", { right: true, team: name });
  });
  return h("div.corrections", choices, button("", "Void", "void"));
}

function row(view, card) {
  const [word, picture] = RESULTS[card.result];
  const colour = card.teams.length === 1 ? colourOf(view, card.teams[0]) : null;
  return h(
    "li.revealed",
    { "data-result": card.result, "data-colour": colour },
    h(
      "p.pair",
      h("span.was", card.puzzle),
      icon("next"),
      h("span.unseen", " is "),
      h("b.answer", card.answer),
    ),
    h(
      "div.ruling",
      h(
        "p.result",
        icon(picture),
        h("span", card.teams.length ? `${word} by ${card.teams.join(" and ")}` : word),
      ),
      corrections(view, card),
    ),
  );
}

export function reveal(view) {
  const rows = view.reveal.cards.map((card) => row(view, card));
  const list = h("ul", rows);
  const letters = view.reveal.cards.reduce(
    (sum, card) => sum + Math.max(card.puzzle.length, card.answer.length),
    0,
  );
  list.style.setProperty("--squeeze", Math.max(MOST_SQUEEZE, Math.min(1, ROOMY_LETTERS / letters)));
  return h("div.reveal", h("h2.unseen", "The answers"), list);
}
