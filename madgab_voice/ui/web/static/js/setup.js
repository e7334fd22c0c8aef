// The first screen: the sample card, the choice of game, and the offer to resume one.

import { takeGuesses } from "./controls.js";
import { chosenCategories } from "./deck.js";
import { byId, h, paint, replay, setText } from "./dom.js";
import { on, send } from "./link.js";
import { remember, valuesOf } from "./memory.js";
import { fillOption } from "./options.js";
import { coloursFor } from "./teams.js";

const FORMATS = {
  classic: "classic",
  board: "board",
  two_players: "two-player",
  three_players: "three-player",
};
const VERDICTS = {
  correct: "Yes: “hide and seek”! That’s the whole game.",
  close: "Close! Say it again.",
  reading: "That’s the card. Run the words together: it’s a children’s game.",
  wrong: "Got that, but it isn’t the phrase. It’s a children’s game.",
};
const MENU = {
  practice: "practice",
  sprint: "practice",
  daily: "practice",
  "classic game": "classic",
  "board game": "board",
  "two players": "players",
};

const form = byId("choices");
let tries = 0;
let leading = false;

/** Fields marked `data-for` belong to some games only. */
function showFields() {
  const { game, player3, team1, team2 } = valuesOf(form);
  const kinds = [game, game === "players" && (player3.trim() ? "three" : "two")];
  for (const part of form.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").some((kind) => kinds.includes(kind));
    for (const input of part.querySelectorAll("input")) input.disabled = part.hidden;
  }
  for (const [place, colour] of coloursFor([team1, team2]).entries())
    byId(`side-${place + 1}`).dataset.colour = colour;
}

/** A team that lists nobody plays under its own name. */
function team(name, listed) {
  const players = listed.split(/[,;，]/).filter((player) => player.trim());
  return { name, players: players.length ? players : [name] };
}

function gameChoices(values) {
  const seconds = Number(values.seconds);
  if (values.game === "players") {
    const players = [values.player1, values.player2, values.player3].filter((name) => name.trim());
    const goal = players.length === 3 ? { turns: Number(values.turns) } : { target: Number(values.points) };
    return { players, seconds, ...goal };
  }
  return {
    rules: values.game,
    teams: [team(values.team1, values.players1), team(values.team2, values.players2)],
    target: Number(values.game === "board" ? values.spaces : values.points),
    passing: values.passing,
    reader: values.reader,
    seconds,
  };
}

function start(event) {
  event.preventDefault();
  const values = valuesOf(form);
  const { in_order, leniency, mode, player } = values;
  const cards = { categories: chosenCategories(), difficulty: values.difficulty || null, in_order, leniency };
  setText(byId("trouble"), "");
  if (values.game === "practice") send("start_practice", { ...cards, mode, player });
  else send("start_game", { ...cards, ...gameChoices(values) });
}

function offer({ format, scores }) {
  const standing = Object.entries(scores).map(([name, score]) => `${name} ${score}`);
  return h(
    "div.unfinished",
    h("p", h("b", `A ${FORMATS[format]} game is unfinished. `), standing.join(" · ")),
    h("button", { type: "button", onclick: () => send("resume_game") }, "Resume it"),
  );
}

/** What was chosen by voice or by a switch starts with the rest of the form as it stands. */
function startChosen(choice) {
  if (!MENU[choice]) return send("resume_game");
  form.elements.game.value = MENU[choice];
  if (MENU[choice] === "practice") form.elements.mode.value = choice === "practice" ? "untimed" : choice;
  showFields();
  form.requestSubmit();
}

export function drawSetup({ view, told }) {
  for (const { what } of told) if (what.event === "option_set") fillOption(form, what);
  const chosen = told.find(({ what }) => what.event === "chosen");
  if (chosen && leading) startChosen(chosen.what.choice);
  setText(byId("sample-text"), view.puzzle);
  setText(byId("sample-verdict"), VERDICTS[view.verdict] ?? "");
  byId("sample-verdict").dataset.verdict = view.verdict;
  if (view.tries > tries) replay(byId("sample-verdict"));
  tries = view.tries;
}

on("room", ({ unfinished, unreadable_save: fault, lead }) => {
  leading = lead;
  paint(byId("unfinished"), [unfinished, fault], () => [
    unfinished && offer(unfinished),
    fault && h("p.trouble", fault),
  ]);
});
remember(form);
showFields();
form.addEventListener("input", showFields);
form.addEventListener("submit", start);
takeGuesses(byId("sample-form"), byId("sample-guess"));
