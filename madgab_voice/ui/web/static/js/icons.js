// Small pictures, drawn here since emoji differ between systems and are missing from some.

const PATHS = {
  tick: "M4 13l5 5L20 6",
  cross: "M6 6l12 12M18 6L6 18",
  near: "M4 9c5-5 11 5 16 0M4 16c5-5 11 5 16 0",
  book: "M12 6c-2-2-6-2-9-1v13c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v13",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
  info: "M12 2a10 10 0 1 0 .01 0M12 12v5M12 7.5v.01",
  next: "M4 12h15M13 6l6 6-6 6",
  "shut-eye": "M3 9c4 7 14 7 18 0M12 15v4M6 13l-2 4M18 13l2 4",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM11 21h2",
  star: "M12 3l2.8 6 6.2.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.8 9.2 9z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  again: "M4 11a8 8 0 0 1 14-4l2 2M20 4v5h-5M20 13a8 8 0 0 1-14 4l-2-2M4 20v-5h5",
  people: "M8 5a3 3 0 1 0 .01 0M17 7a2.5 2.5 0 1 0 .01 0M2 20c0-7 12-7 12 0M17 16c3 0 5 1 5 4",
  stop: "M12 3a9 9 0 1 0 .01 0M6 6l12 12",
  cards: "M9 3h11v14H9zM5 7v14h11",
  card: "M6 4h12v16H6z",
};

export function icon(name) {
  const make = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
