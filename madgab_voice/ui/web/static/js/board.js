// The board: a track that runs anticlockwise from the bottom left, and pieces that hop along it.

import { byId, h, paint, replay } from "./dom.js";
import { icon } from "./icons.js";
import { preferences } from "./preferences.js";
import { SPACES } from "./spaces.js";
import { token } from "./teams.js";

const HOP_MS = 280;
const LEAST_CELL_REM = 4.4;
const MOST_COLUMNS = 16;

const board = byId("board");
let cells = [];
let pieces = [];
let hopping = 0;

function cell(kind, name, picture, number) {
  const face = name ? [icon(picture), h("b", name)] : h("span.number", number);
  return h("li.cell", { "data-space": kind }, h("span.face", face), h("span.standing"));
}

function build(view) {
  cells = [
    cell("start", "START", "next"),
    ...view.board.map(({ kind, name, position }) => cell(kind, name, SPACES[kind]?.icon, position)),
    cell("finish", "FINISH", "flag"),
  ];
  pieces = view.teams.map(({ name, position }) => {
    const element = h("span.piece", token(view, name), h("span.unseen", `${name} is here.`));
    cells[position].lastChild.append(element);
    return { element, at: position, to: position };
  });
  return h("ol.track", cells);
}

/** Two rows where they fit; in a narrow window the track winds upwards. */
function layOut() {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const room = Math.max(2, Math.min(MOST_COLUMNS, Math.floor(board.clientWidth / rem / LEAST_CELL_REM)));
  const rows = Math.ceil(cells.length / room);
  const columns = Math.ceil(cells.length / rows);
  board.style.setProperty("--columns", columns);
  for (const [place, element] of cells.entries()) {
    const [row, step] = [Math.floor(place / columns), place % columns];
    element.style.gridArea = `${rows - row} / ${row % 2 ? columns - step : step + 1}`;
    element.dataset.onward = step === columns - 1 ? "up" : row % 2 ? "left" : "right";
  }
}

function hop() {
  const piece = pieces.find(({ at, to }) => at !== to);
  hopping = piece ? setTimeout(hop, preferences.motion ? HOP_MS : 0) : 0;
  if (!piece) return;
  piece.at = preferences.motion ? piece.at + Math.sign(piece.to - piece.at) : piece.to;
  cells[piece.at].lastChild.append(piece.element);
  replay(piece.element);
}

export function drawBoard(view) {
  board.hidden = view?.format !== "board";
  const before = cells;
  paint(
    board,
    board.hidden || [view.board, view.teams.map(({ name }) => name)],
    () => !board.hidden && build(view),
  );
  if (board.hidden) return;
  if (cells !== before) layOut();
  for (const [place, piece] of pieces.entries()) piece.to = view.teams[place].position;
  if (!hopping) hop();
}

addEventListener("resize", () => board.hidden || layOut());
