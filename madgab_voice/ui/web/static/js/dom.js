// Making and replacing elements. Strings always become text, so a name or a card is never markup.

export const byId = (id) => document.getElementById(id);

/** `h("p.big.loud", { onclick }, "text", child)`. Attributes are optional, and empty children are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return [children].flat(Infinity).filter((child) => child || child === 0);
}

/** Setting the same text again would make a screen reader repeat it. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

const painted = new WeakMap();

/**
 * Rebuild a region only if `facts` have changed. Focus returns to the control with the same `data-key`,
 * or else goes to the region.
 */
export function paint(region, facts, build) {
  const key = JSON.stringify(facts);
  if (painted.get(region) === key) return;
  painted.set(region, key);
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  region.replaceChildren(...present(build()));
  if (focused) {
    const keyed = [...region.querySelectorAll("[data-key]")];
    (keyed.find((each) => each.dataset.key === focused.dataset.key) ?? region).focus({ preventScroll: true });
  }
}

/** Run an element's CSS animation again from its start. */
export function replay(element) {
  element.classList.remove("jolt");
  element.getBoundingClientRect(); // so that the browser notices the class come back
  element.classList.add("jolt");
}

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
