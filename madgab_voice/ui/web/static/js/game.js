// Drawing a game from its view.

import { drawBoard } from "./board.js";
import { drawClock } from "./clock.js";
import { drawCommands } from "./controls.js";
import { byId, paint } from "./dom.js";
import { drawScores } from "./scores.js";
import { gameStage } from "./stage.js";

const CORRECTIONS = ["that was right", "that was wrong", "void", "undo"];

export function drawGame({ view, commands }) {
  const { seconds_left, buzzed, teams, ...slow } = view;
  drawScores(view);
  drawClock(view, view.running);
  drawBoard(view);
  paint(byId("stage"), [slow, teams.map(({ name }) => name), view.outcome && teams], () => gameStage(view));
  drawCommands([commands.includes("give up") ? "give up" : "pass", "pause", ...CORRECTIONS], commands);
}
