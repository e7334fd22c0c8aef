// A puzzle in a speech bubble, in the largest type that fits.

import { h } from "./dom.js";

const LEAST_PX = 14;
const STEP = 1.08; // few sizes, since the browser must prepare the font for each that is tried
const MOST_OF_HEIGHT = 0.55;

const watcher = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.isConnected) fit(target);
    else watcher.unobserve(target);
  }
});

function fit(box) {
  const text = box.firstChild;
  const fits = () => text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth;
  const resize = (step) => text.style.setProperty("font-size", `${Math.round(LEAST_PX * STEP ** step)}px`);
  let [small, large] = [
    0,
    Math.ceil(Math.log((box.clientHeight * MOST_OF_HEIGHT) / LEAST_PX) / Math.log(STEP)),
  ];
  text.classList.remove("cramped");
  while (large - small > 1) {
    const step = Math.floor((small + large) / 2);
    resize(step);
    if (fits()) small = step;
    else large = step;
  }
  resize(small);
  text.classList.toggle("cramped", !fits());
}

export function bubble(puzzle) {
  const box = h("div.fitted", h("p.puzzle", puzzle));
  watcher.observe(box);
  return h("div.bubble", box);
}

document.fonts.addEventListener("loadingdone", () => document.querySelectorAll(".fitted").forEach(fit));
