// Each side's colour and shape. The shape tells sides apart without the colour.

import { h } from "./dom.js";

const COLOURS = ["red", "blue", "green"];

/** A colour for each name. A team called "Blue" gets blue, wherever it sits. */
export function coloursFor(names) {
  const free = new Set(COLOURS);
  const take = (colour) => (free.delete(colour) ? colour : null);
  const asked = names.map((name) =>
    take([...free].find((each) => new RegExp(`\\b${each}s?\\b`, "i").test(name))),
  );
  return asked.map((colour) => colour ?? take([...free][0]));
}

export function colourOf(view, name) {
  const names = view.teams.map((team) => team.name);
  return coloursFor(names)[names.indexOf(name)];
}

export const token = (view, name) => h("span.token", { "data-colour": colourOf(view, name) });

export const teamTag = (view, name) =>
  h("span.team-tag", { "data-colour": colourOf(view, name) }, token(view, name), h("bdi", name));
