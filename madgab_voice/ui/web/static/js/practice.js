// Drawing solo practice from its view.

import { drawBoard } from "./board.js";
import { bubble } from "./bubble.js";
import { drawClock } from "./clock.js";
import { drawCommands } from "./controls.js";
import { byId, count, h, paint } from "./dom.js";
import { icon } from "./icons.js";
import { send } from "./link.js";
import { confetti, paused } from "./stage.js";

const MODES = { untimed: "Practice", sprint: "Sprint", daily: "Today’s set" };
const OFFERED = ["hint", "say it", "play it back", "show me", "pass", "pause", "quit"];

// The answer to the card before, which is announced once and is worth a longer look.
let last = null;

function plates(view) {
  const place = view.total ? `Card ${view.number} of ${view.total}` : `Card ${view.number}`;
  const plate = (colour, title, line, number, unit) =>
    h(
      "div.plate",
      { "data-colour": colour, "data-active": true },
      h("p.who", h("b", h("bdi", title)), h("span", line)),
      h("p.score", h("b", number), h("span", ` ${unit}`)),
    );
  return [
    plate("blue", view.player, `${MODES[view.mode]} · ${place}`, view.solved, "solved"),
    plate("green", "Streak", "", view.streak, "in a row"),
  ];
}

function linedUp({ columns }) {
  const row = (title, field) =>
    h(
      "tr",
      h("th", { scope: "row" }, title),
      columns.map((each) => h("td", each[field])),
    );
  const rows = [
    row("The card", "puzzle_sounds"),
    row("Sounds like", "answer_sounds"),
    row("Which is", "word"),
  ];
  return h(
    "div.lined-up",
    { tabindex: 0, role: "group", "aria-label": "The sounds, lined up" },
    h("table", h("tbody", rows)),
  );
}

function lastCard() {
  if (!last) return null;
  return h(
    "div.note.last-card",
    h("p.eyebrow", last.solved ? "Last card: solved" : "Last card"),
    h(
      "p.pair",
      h("span.was", last.puzzle),
      icon("next"),
      h("span.unseen", " is "),
      h("b.answer", last.answer),
    ),
    last.columns && linedUp(last),
  );
}

function card(view) {
  const tags = [view.difficulty && `${view.difficulty} card`, view.returning && "You missed this one before"];
  const hints =
    view.hints.length > 0 &&
    h(
      "ul",
      view.hints.map((hint) => h("li", hint)),
    );
  return h(
    "div.table",
    h("h2.unseen", "The card"),
    h(
      "div.above",
      h("p.eyebrow", [...tags, `${count(view.hints_left, "hint")} left`].filter(Boolean).join(" · ")),
    ),
    h("div.puzzles", bubble(view.puzzle)),
    h(
      "div.coaching",
      h(
        "div.note",
        h("p.eyebrow", "Coach"),
        h("p", view.coaching ?? "Say it aloud until you hear the phrase."),
      ),
      hints && h("div.note", h("p.eyebrow", "Hints"), hints),
      lastCard(),
    ),
  );
}

function summary({ solved, played, hints, seconds, best_streak }) {
  const figures = [count(Math.round(seconds), "second"), count(hints, "hint"), `best streak ${best_streak}`];
  return h(
    "div.table",
    h(
      "div.call.winner",
      { "data-colour": "blue" },
      solved > 0 && confetti(),
      h("p.eyebrow", "Round over"),
      h("h2", `${solved} of ${played} solved`),
      h("p.advice", figures.join(" · ")),
      h(
        "div.go",
        h("button.big", { type: "button", "data-key": "new", onclick: () => send("leave") }, "New round"),
      ),
    ),
    h("div.coaching", lastCard()),
  );
}

export function forgetPractice() {
  last = null;
}

export function drawPractice({ view, commands, told }) {
  const said = (event) => told.findLast(({ what }) => what.event === event)?.what;
  if (said("answer")) last = { ...said("answer"), columns: said("lined_up")?.columns };
  const { seconds_left, ...slow } = view;
  paint(byId("plates"), slow, () => plates(view));
  drawClock(view, view.puzzle !== null);
  drawBoard(null);
  paint(byId("stage"), [slow, last], () =>
    view.summary ? summary(view.summary) : view.paused ? paused() : card(view),
  );
  drawCommands(OFFERED, commands);
}
