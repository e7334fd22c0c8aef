// A puzzle in a speech bubble, in the largest type that fits.

import { h } from "./dom.js";

const LEAST_PX = 14;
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
  let [small, large] = [LEAST_PX, Math.max(LEAST_PX, box.clientHeight * MOST_OF_HEIGHT)];
  text.classList.remove("cramped");
  while (large - small > 1) {
    const size = (small + large) / 2;
    text.style.fontSize = `${size}px`;
    if (fits()) small = size;
    else large = size;
  }
  text.style.fontSize = `${small}px`;
  text.classList.toggle("cramped", !fits());
}

export function bubble(puzzle) {
  const box = h("div.fitted", h("p.puzzle", puzzle));
  watcher.observe(box);
  return h("div.bubble", box);
}

document.fonts.addEventListener("loadingdone", () => document.querySelectorAll(".fitted").forEach(fit));
