// Everyone's progress in practice. Each row of the chart says in words what its bar shows.

import { byId, count, h, paint } from "./dom.js";
import { on } from "./link.js";

const CHART_DAYS = 14;

function chart(days) {
  const most = Math.max(...days.map(({ played }) => played));
  const bar = (kind, cards) => {
    const part = h(`i.${kind}`);
    part.style.width = `${(100 * cards) / most}%`;
    return cards > 0 && part;
  };
  const row = ({ day, solved, played }) =>
    h(
      "li",
      h("span", `${day}: ${solved} of ${played}`),
      h("span.bar", bar("solved", solved), bar("missed", played - solved)),
    );
  return h("ul.days", days.map(row));
}

function player(stats) {
  const figures = [
    `${stats.solved} of ${count(stats.played, "card")} solved`,
    count(Math.ceil(stats.seconds / 60), "minute"),
    count(stats.hints, "hint"),
    `${stats.streak} in a row (best ${stats.best_streak})`,
    `${count(stats.day_streak, "day")} in a row`,
  ];
  return [h("h3", h("bdi", stats.player)), h("p", figures.join(" · ")), chart(stats.days.slice(-CHART_DAYS))];
}

on("room", ({ progress, unreadable_progress: faults }) =>
  paint(byId("progress-players"), [progress, faults], () => [
    progress.length ? progress.map(player) : h("p", "Nobody has practised yet."),
    faults.map((fault) => h("p.trouble", fault)),
  ]),
);
