// Choosing the cards: categories, or a file that is picked or dropped on the page.

import { byId, count, h, paint, setText } from "./dom.js";
import { on } from "./link.js";

let file = null;
let offer = null;
let status = "";

export const chosenCategories = () =>
  [...byId("categories").querySelectorAll(":checked")].map(({ value }) => value);

export function chooseCategory(name) {
  for (const tick of byId("categories").querySelectorAll("input")) tick.checked = tick.value === name;
}

function draw() {
  const { name, built_in, cards, categories, left_out, remarks } = offer;
  const tip = categories.length > 1 ? " Pick categories, or none for all." : "";
  setText(byId("deck-name"), `${count(cards, "card")} in ${name}.${tip}`);
  const chip = (value) => h("label.tick", h("input", { type: "checkbox", value }), value);
  paint(byId("categories"), [name, categories], () => categories.length > 1 && categories.map(chip));
  byId("deck-built-in").hidden = built_in;
  byId("deck-side-field").hidden = !file;
  const lines = status ? [status] : [left_out > 0 && `${count(left_out, "row")} left out:`, ...remarks];
  paint(byId("deck-remarks"), lines, () => lines.map((line) => line && h("p", line)));
}

async function change(options, query = "") {
  status = "Reading…";
  draw();
  try {
    status = await (await fetch(`deck${query}`, options)).text();
  } catch {
    status = "That could not be sent. It may be a folder, or too large.";
  }
  draw();
}

function upload(chosen, side = "") {
  if (!chosen || !offer || byId("setup").hidden) return;
  file = chosen;
  byId("deck-side").value = side;
  change({ method: "PUT", body: file }, `?${new URLSearchParams({ name: file.name, answer_side: side })}`);
}

on("room", ({ deck }) => {
  offer = deck;
  draw();
});
byId("deck-file").addEventListener("change", ({ target }) => {
  upload(target.files[0]);
  target.value = ""; // so that the same file can be picked again after it is mended
});
byId("deck-side").addEventListener("change", ({ target }) => upload(file, target.value));
byId("deck-built-in").addEventListener("click", () => {
  file = null;
  byId("deck-file").focus();
  change({ method: "DELETE" });
});
for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault(); // or the browser would leave the game to show the file
    byId("deck").classList.toggle("dropping", type === "dragover");
    if (type === "drop") upload(event.dataTransfer.files[0]);
  });
}
