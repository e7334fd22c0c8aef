// The socket to the game, which reconnects by itself.

const RETRY_MS = 1000;
const MOST_UNSENT_BYTES = 200_000;

const listeners = new Map();
let socket = null;

/** Hear messages of a type: "frame", "room", "trouble" and so on, or our own "online" and "offline". */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

function emit(message) {
  for (const listener of listeners.get(message.type) ?? []) listener(message);
}

export function send(type, fields = {}) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
}

export const command = (words) => send("command", { words });

export function sendAudio(samples) {
  if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_UNSENT_BYTES)
    socket.send(samples);
}

const sayIfWatching = () => send("watch", { watching: !document.hidden });

export function connect() {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => {
    sayIfWatching();
    emit({ type: "online" });
  };
  socket.onmessage = ({ data }) => emit(JSON.parse(data));
  socket.onclose = () => {
    emit({ type: "offline" });
    setTimeout(connect, RETRY_MS);
  };
}

document.addEventListener("visibilitychange", sayIfWatching);
