// The page draws the frames that the game sends, and sends it what the players do. It decides nothing.

import "./dialogs.js";
import "./microphone.js";
import "./needs.js";
import "./progress.js";
import { drawAccess } from "./access.js";
import { drawBoard } from "./board.js";
import { byId, h, paint, setText } from "./dom.js";
import { clearFlash, flash, say, tell } from "./feedback.js";
import { drawGame } from "./game.js";
import { connect, on } from "./link.js";
import { drawPeek } from "./peek.js";
import { drawPractice, forgetPractice } from "./practice.js";
import { drawSetup } from "./setup.js";

const STAGES = {
  setup: { draw: drawSetup, title: "Set-up", focus: "welcome-title" },
  game: { draw: drawGame, title: "Game", focus: "stage" },
  practice: { draw: drawPractice, title: "Practice", focus: "stage" },
};
const OFFLINE = "The game has stopped, and is saved. This page goes on when you run “madgab party” again.";

let stage = null;

function enter(next) {
  const first = stage === null;
  stage = next;
  document.title = `${STAGES[stage].title} · Mad Gab`;
  byId("setup").hidden = stage !== "setup";
  byId("play").hidden = stage === "setup";
  byId("leave").hidden = stage === "setup";
  clearFlash();
  forgetPractice();
  drawBoard(null);
  if (!first || stage !== "setup") byId(STAGES[stage].focus).focus();
  scrollTo(0, 0);
}

function showOffline(offline) {
  paint(byId("offline"), offline, () => offline && h("p.banner", OFFLINE));
  for (const id of ["setup", "play"]) byId(id).inert = offline;
}

on("frame", (frame) => {
  if (frame.stage !== stage) enter(frame.stage);
  STAGES[stage].draw(frame);
  drawPeek(frame);
  drawAccess(frame);
  if (stage !== "setup") tell(frame);
});
on("trouble", ({ message }) => {
  setText(byId("trouble"), message); // on the set-up, where it is still seen if the trouble ends a game
  if (stage === "setup") return;
  flash(message, "bad");
  say(message);
});
on("online", () => showOffline(false));
on("offline", () => showOffline(true));
connect();
