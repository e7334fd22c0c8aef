// The browser's microphone, streamed to the judge on this computer. The browser recognises nothing.

import { on, send, sendAudio } from "./link.js";

const FAULTS = {
  NotAllowedError: "The browser may not use the microphone. Allow it beside the address bar, then try again.",
  NotFoundError: "The browser found no microphone. Plug one in, then try again.",
  NotReadableError: "The microphone would not open; another program may be using it.",
};
// Filters made for calls smear the sounds of words, and the judge sets its own level.
const PLAIN_SOUND = {
  channelCount: 1,
  echoCancellation: false,
  noiseSuppression: false,
  autoGainControl: false,
};

let current = null;

async function start(attempt) {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: PLAIN_SOUND });
  const context = new AudioContext();
  attempt.close = () => {
    for (const track of stream.getTracks()) track.stop();
    if (context.state !== "closed") context.close();
  };
  await context.audioWorklet.addModule("js/capture-worklet.js");
  if (attempt !== current) return attempt.close();
  const mono = { numberOfOutputs: 0, channelCount: 1, channelCountMode: "explicit" };
  const node = new AudioWorkletNode(context, "capture", mono);
  node.port.onmessage = ({ data }) => attempt === current && sendAudio(data);
  attempt.source = context.createMediaStreamSource(stream);
  attempt.source.connect(node);
  attempt.context = context;
  stream.getTracks()[0].onended = () => fail(attempt, "The browser’s microphone has gone.");
  send("audio_starts", { rate: Math.round(context.sampleRate) });
}

function fail(attempt, reason) {
  attempt.close?.();
  attempt.failed = true;
  if (attempt === current) send("audio_fails", { reason });
}

function stop() {
  current?.close?.();
  current = null;
}

export function captureAgain() {
  stop();
  const attempt = {};
  current = attempt;
  start(attempt).catch(({ name }) =>
    fail(attempt, FAULTS[name] ?? `The browser could not listen (${name}).`),
  );
}

on("room", ({ lead, microphone }) => {
  if (!lead || microphone.route !== "browser") stop();
  else if (!current) captureAgain();
});
on("offline", stop);
// A browser may hold back audio until the page is touched.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => current?.context?.state === "suspended" && current.context.resume());
}
navigator.mediaDevices?.addEventListener("devicechange", () => current?.failed && captureAgain());
