// How to play, and Settings. Either pauses a turn that is running.

import { byId, h } from "./dom.js";
import { KEYS } from "./keys.js";
import { command, on } from "./link.js";
import { SPACES } from "./spaces.js";

let running = false;

const define = ([term, meaning]) => [h("dt", term), h("dd", meaning)];
byId("help-keys").append(...KEYS.flatMap(define));
byId("help-spaces").append(...Object.values(SPACES).flatMap(({ name, does }) => define([name, does])));

on("frame", ({ stage, view }) => {
  running = stage === "game" ? view.running : stage === "practice" && view.puzzle !== null;
});

for (const button of document.querySelectorAll("[data-opens]")) {
  button.addEventListener("click", () => {
    if (running) command("pause");
    if (button.dataset.opens === "settings") byId("microphone-visit").append(byId("microphone"));
    byId(button.dataset.opens).showModal();
  });
}
for (const button of document.querySelectorAll("[data-closes]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
byId("settings").addEventListener("close", () => byId("microphone-home").append(byId("microphone")));
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.addEventListener("close", () => {
    if (!byId("play").hidden) byId("stage").focus();
    else if (!byId("scan").hidden) byId("welcome-title").focus(); // or the switch would open it again
  });
}
