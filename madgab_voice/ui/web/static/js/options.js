// Options that were chosen by voice or by a switch go into the form, where everyone can see them.

import { chooseCategory } from "./deck.js";

function fields(form, option, value) {
  const { points, spaces } = form.elements;
  if (option === "players") {
    const [player1, player2] = [0, 1].map((place) => value[place] ?? `Player ${place + 1}`);
    const [players1, players2] = [0, 1].map((side) => value.filter((_, at) => at % 2 === side).join(", "));
    return { player: value[0] ?? "", player1, player2, player3: value[2] ?? "", players1, players2 };
  }
  if (option === "target")
    return { points: value ?? points.defaultValue, spaces: value ?? spaces.defaultValue };
  if (option === "difficulty") return { difficulty: value ?? "" };
  return option === "deck" ? { difficulty: "" } : {};
}

export function fillOption(form, { option, value }) {
  if (option === "category" || option === "deck") chooseCategory(option === "deck" ? null : value);
  for (const [name, text] of Object.entries(fields(form, option, value))) form.elements[name].value = text;
  form.dispatchEvent(new Event("input"));
}
