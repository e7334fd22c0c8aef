// This browser's settings. To add one, add a named control to the form.

import { byId } from "./dom.js";
import { remember, valuesOf } from "./memory.js";

const form = byId("preferences");
const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const stillSystem = matchMedia("(prefers-reduced-motion: reduce)");

export const preferences = {};

function apply() {
  Object.assign(preferences, valuesOf(form));
  preferences.motion &&= !stillSystem.matches;
  const dark = preferences.theme === "dark" || (preferences.theme !== "light" && darkSystem.matches);
  Object.assign(document.documentElement.dataset, {
    theme: dark ? "dark" : "light",
    motion: preferences.motion,
    shortcuts: preferences.shortcuts,
  });
}

remember(form);
apply();
form.addEventListener("input", apply);
darkSystem.addEventListener("change", apply);
stillSystem.addEventListener("change", apply);
