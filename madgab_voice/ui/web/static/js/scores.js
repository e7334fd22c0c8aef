// A game's score plates.

import { byId, count, h, paint } from "./dom.js";
import { SPACES } from "./spaces.js";
import { colourOf, token } from "./teams.js";

function standing(view, team) {
  const active = view.playing.includes(team.name);
  const stealing = view.phase.startsWith("steal");
  const doing = stealing ? "Stealing" : view.phase === "ready" ? "Up next" : "Solving";
  const others = team.players.filter((player) => player !== team.name).join(", ");
  const notes = [
    view.board.length && team.won && `${count(team.won, "card")} won`,
    team.waiting && `Next: ${SPACES[team.waiting].name}`,
  ];
  return {
    active,
    badge: view.buzzed === team.name ? "Buzzed!" : active && doing,
    line: notes.filter(Boolean).join(" · ") || others,
    score: team.position ?? team.score,
  };
}

function plate(view, team, { active, badge, line, score }) {
  return h(
    "div.plate",
    { "data-colour": colourOf(view, team.name), "data-active": active },
    token(view, team.name),
    h("p.who", h("b", h("bdi", team.name)), h("span", badge && h("em", badge), " ", line)),
    h("p.score", h("b", score), view.format !== "three_players" && h("span", ` of ${view.target}`)),
  );
}

export function drawScores(view) {
  const standings = view.teams.map((team) => standing(view, team));
  paint(byId("plates"), [view.teams, view.target, standings], () =>
    view.teams.map((team, place) => plate(view, team, standings[place])),
  );
}
