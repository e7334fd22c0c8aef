// The microphone check, and the sign at the top that says whether the game is listening.

import { captureAgain } from "./capture.js";
import { byId, h, paint, setText } from "./dom.js";
import { on, send } from "./link.js";

const JUDGE_NOTES = {
  loading: "Loading the judge…",
  downloading: "Downloading the speech model, once. You can type until it is here.",
};

const route = byId("route");
let usualSign = ["waiting", "Starting…"];

function sign({ microphone, judge }) {
  if (microphone.route === "off") return ["off", "Typing only"];
  if (judge.state === "failed") return ["lost", "No judge: type instead"];
  if (microphone.state === "lost") return ["lost", "No microphone"];
  if (judge.state === "downloading") return ["waiting", `Getting the judge ${judge.percent ?? 0}%`];
  if (judge.state === "loading") return ["waiting", "Loading the judge…"];
  if (microphone.state !== "listening") return ["waiting", "Opening the microphone…"];
  return ["listening", judge.state === "weaker" ? "Listening (weaker judge)" : "Listening"];
}

function notes({ microphone, judge }) {
  if (microphone.route === "off") return ["Nothing is listened to. Type guesses, and press the buttons."];
  const asking = microphone.route === "browser" && microphone.state === "opening";
  return [
    microphone.fallback && `${microphone.fallback} The browser is asked instead.`,
    asking
      ? "Allow the browser to use the microphone. The sound stays on this computer."
      : microphone.message,
    JUDGE_NOTES[judge.state] ?? judge.message,
  ].filter(Boolean);
}

function drawRoutes({ microphone, devices }) {
  const named = new Set([...(devices.length > 1 ? devices : []), microphone.device].filter(Boolean));
  const chosen = microphone.route === "computer" ? `computer:${microphone.device}` : microphone.route;
  const options = [
    ["computer:", "This computer’s microphone"],
    ...[...named].map((name) => [`computer:${name}`, name]),
    ["browser", "The browser’s microphone"],
    ["off", "None: typing only"],
  ];
  paint(route, options, () => options.map(([value, label]) => h("option", { value }, label)));
  route.value = chosen;
}

on("room", (room) => {
  const { microphone, judge, lead } = room;
  usualSign = sign(room);
  drawRoutes(room);
  paint(byId("microphone-notes"), notes(room), () => notes(room).map((note) => h("p", note)));
  byId("download").hidden = judge.state !== "downloading";
  byId("download").value = judge.percent ?? 0;
  byId("microphone-retry").hidden = !(lead && microphone.route === "browser" && microphone.state === "lost");
});

function showSign([state, text]) {
  document.body.dataset.ear = state;
  setText(byId("ear-text"), text);
}

on("offline", () => showSign(["off", "Not connected"]));
on("frame", ({ level, sounding, talking }) => {
  const shut = talking === false && usualSign[0] === "listening";
  showSign(sounding ? ["waiting", "Speaking…"] : shut ? ["off", "Press Talk to be heard"] : usualSign);
  for (const id of ["ear", "level"]) byId(id).style.setProperty("--level", level);
});

route.addEventListener("change", () => {
  const [kind, ...name] = route.value.split(":");
  send("microphone", { route: kind, device: name.join(":") });
});
byId("microphone-retry").addEventListener("click", captureAgain);
