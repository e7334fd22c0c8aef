// The middle of the screen, in each phase of a game.

import { bubble } from "./bubble.js";
import { mainButton } from "./controls.js";
import { count, h } from "./dom.js";
import { icon } from "./icons.js";
import { BUZZER_KEYS, keyed } from "./keys.js";
import { command, send } from "./link.js";
import { RESULTS, reveal } from "./reveal.js";
import { SPACES } from "./spaces.js";
import { colourOf, teamTag, token } from "./teams.js";

const ROLES = { coach: "Coach", reader: "Reader", dealer: "Cards", stealer: "Stealer" };
const WINS = {
  target: "Game over",
  most_points: "Most points",
  tie_break: "Won on the tie-break",
  finish: "First to FINISH",
};
const CONFETTI = 18;

const isShared = (view) => view.playing.length > 1;
const playing = (view) => view.playing.map((name, place) => [place > 0 && " v ", teamTag(view, name)]);

function cast(view) {
  const chips = Object.entries(ROLES)
    .filter(([role]) => view.roles[role])
    .map(([role, title]) => {
      const away = role === "stealer" && view.look_away;
      const name = [h("small", title), " ", h("bdi", view.roles[role])];
      return away
        ? h("li.away", icon("shut-eye"), h("span", name, ", look away!"))
        : h("li", h("span", name));
    });
  return chips.length > 0 && h("ul.cast", chips);
}

function special(view) {
  const space = SPACES[view.space];
  return (
    space &&
    h("p.special", { "data-space": view.space }, icon(space.icon), h("b", space.name), " ", space.does)
  );
}

function advice(view) {
  if (view.tie_break) return "One card for everyone. The first to solve it wins.";
  if (view.program_reads) return "The computer reads. Listen, and in a pause say “the answer is…”.";
  if (view.claim === "always") return "Only the Reader looks. The rest listen, and say “the answer is…”.";
  return "Read each card aloud until you hear the phrase, then say it.";
}

function nextTurn(view) {
  const title = view.tie_break ? "Tie-break" : view.last_turn ? "Last turn" : `Turn ${view.turn}`;
  const terms = [title, count(view.cards, "card"), view.seconds && count(view.seconds, "second")];
  return h(
    "div.call",
    h("p.eyebrow", terms.filter(Boolean).join(" · ")),
    h("h2", isShared(view) ? playing(view) : [playing(view), " to play"]),
    special(view) || ((!view.reveal || view.tie_break) && h("p.advice", advice(view))),
    cast(view),
    h(
      "div.go",
      mainButton("Ready!", () => command("ready")),
      h("p.aside.spoken", "or say “ready”"),
    ),
  );
}

function hand(view) {
  const pips = view.hand.map((card, place) => {
    const [word, picture] = RESULTS[card.result] ?? [card.puzzle ? "Up now" : "To come"];
    const mark = picture ? icon(picture) : h("span", { "aria-hidden": true }, place + 1);
    const state = card.result === "open" && card.puzzle ? "up" : card.result;
    return h("li", { "data-result": state }, mark, h("span.unseen", `Card ${place + 1}: ${word}`));
  });
  return h("ol.hand", pips);
}

function buzzers(view, selector, label) {
  return view.playing.map((team) => {
    const key = BUZZER_KEYS[view.teams.findIndex(({ name }) => name === team)];
    const attributes = {
      "data-key": `buzz ${team}`,
      "data-colour": colourOf(view, team),
      onclick: () => send("buzz", { team }),
    };
    return keyed(selector, key, attributes, token(view, team), h("span", label(team)));
  });
}

function solving(view) {
  const title = view.tie_break ? "Tie-break" : SPACES[view.space]?.name;
  const shared =
    isShared(view) &&
    h(
      "div.buzzers",
      buzzers(view, "button.buzzer", (team) => `Buzz for ${team}`),
    );
  return h(
    "div.table",
    h("h2.unseen", "The card"),
    h(
      "div.above",
      hand(view),
      title && h("p.special", { "data-space": view.space }, h("b", title)),
      cast(view),
      shared,
    ),
    h("div.puzzles", view.puzzles.map(bubble)),
  );
}

function whichTeam(view) {
  const both = h(
    "button.big",
    { type: "button", "data-key": "both", onclick: () => command("both") },
    "Both at once",
  );
  return h(
    "div.call",
    h("p.eyebrow", "That’s right!"),
    h("h2", "Who got it first?"),
    h(
      "div.go",
      buzzers(view, "button.big.buzzer", (team) => team),
      both,
    ),
    h("p.aside.spoken", "or say the name, or “both”"),
  );
}

function steal(view) {
  const waiting = view.phase === "steal_ready";
  const hidden =
    view.hidden > 0 && h("p.from-memory", h("b", "?"), `${count(view.hidden, "card")} from memory`);
  const call = waiting ? ", your steal!" : ", say the answers!";
  return h(
    "div.table",
    h(
      "div.above",
      h("h2", token(view, view.playing[0]), " ", h("bdi", view.roles.stealer), call),
      waiting &&
        h(
          "div.go",
          h("p.aside.spoken", "Say “ready”, or"),
          mainButton("Steal!", () => command("ready")),
        ),
    ),
    h("div.puzzles", view.puzzles.map(bubble), hidden),
  );
}

export function paused() {
  return h(
    "div.call",
    h("h2", "Paused"),
    h("p.advice", "The card is covered, and the clock has stopped."),
    h(
      "div.go",
      mainButton("Resume", () => command("resume")),
      h("p.aside.spoken", "or say “resume”"),
    ),
  );
}

export function confetti() {
  const pieces = Array.from({ length: CONFETTI }, () => h("i"));
  for (const [place, piece] of pieces.entries()) {
    const across = place / (CONFETTI - 1);
    piece.style.setProperty("--across", across * 0.5 + (across > 0.5 ? 0.5 : 0)); // clear of the words
    piece.style.setProperty("--down", (place * 0.618) % 1);
  }
  return h("div.confetti", { "aria-hidden": true }, pieces);
}

function winner(view) {
  const { winner: name, reason } = view.outcome;
  return h(
    "div.call.winner",
    { "data-colour": colourOf(view, name) },
    confetti(),
    h("p.eyebrow", WINS[reason]),
    h("h2", h("bdi", name), " wins!"),
    h("p.advice", view.teams.map((team) => `${team.name} ${team.position ?? team.score}`).join(" · ")),
    h(
      "div.go",
      h("button.big", { type: "button", "data-key": "new", onclick: () => send("leave") }, "New game"),
    ),
  );
}

const PHASES = {
  ready: nextTurn,
  solving,
  which_team: whichTeam,
  steal_ready: steal,
  stealing: steal,
  over: winner,
};

export function gameStage(view) {
  if (view.paused && ["solving", "stealing"].includes(view.phase)) return paused();
  return [view.reveal && reveal(view), PHASES[view.phase](view)];
}
