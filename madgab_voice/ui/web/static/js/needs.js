// One player's settings, which the game keeps and the terminal shares.

import { byId, h, paint, setText } from "./dom.js";
import { on, send } from "./link.js";
import { valuesOf } from "./memory.js";

const USUAL = { time: 1, leniency: "normal", speak: null, speed: 1, pace: 1.5 };
const TICKS = ["push_to_talk", "scan", "plain"];

const form = byId("needs");
let known = [];

const nameKey = (name) => name.trim().toLowerCase();

function fill() {
  const name = nameKey(form.elements.whose.value) || "you";
  const settings = known.find(({ player }) => nameKey(player) === name) ?? USUAL;
  for (const field of Object.keys(USUAL)) form.elements[`own_${field}`].value = String(settings[field]);
  form.elements.own_time.value = settings.time ?? 0;
  for (const field of TICKS) form.elements[`own_${field}`].checked = Boolean(settings[field]);
}

function save(event) {
  event.preventDefault();
  const values = valuesOf(form);
  const changes = {
    time: Number(values.own_time) || null,
    leniency: values.own_leniency,
    speak: JSON.parse(values.own_speak),
    speed: Number(values.own_speed),
    pace: Number(values.own_pace),
    ...Object.fromEntries(TICKS.map((field) => [field, values[`own_${field}`]])),
  };
  setText(byId("needs-result"), "");
  send("settings", { player: values.whose, changes });
}

on("room", ({ settings }) =>
  paint(byId("needs-known"), settings, () => {
    known = settings;
    fill();
    return settings.map(({ player }) => h("option", { value: player }));
  }),
);
on("settings_result", ({ message }) => setText(byId("needs-result"), message));
form.elements.whose.addEventListener("input", fill);
form.addEventListener("submit", save);
