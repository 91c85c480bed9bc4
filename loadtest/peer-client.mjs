// Parlor's client for a Node.js benchmark that plays the same Spades workload on several servers.
// The benchmark calls openRoom for each table. See docs/performance.md.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";

// The benchmark's own copy, so that every server is driven by the same socket library.
const WebSocket = createRequire(process.argv[1])("ws");

const SEATS = [0, 1, 2, 3];

/** Seats four guests at a new table and starts it. Returns the function that sends a seat's move. */
export async function openRoom({ port, onUpdate, onError }) {
  const origin = `127.0.0.1:${port}`;
  const players = await Promise.all(
    SEATS.map((seat) => connect(origin, (update) => onUpdate(seat, update), onError)),
  );
  const [host, ...guests] = players;
  const { room } = await host.ask({ type: "room.create", game: "spades" });
  for (const guest of guests) await guest.ask({ type: "room.join", room });
  await host.ask({ type: "room.start", room });
  return (seat, move) => players[seat].move(room, move);
}

async function connect(origin, onUpdate, onError) {
  const { token, user } = await signUp(origin);
  const socket = new WebSocket(`ws://${origin}/ws?patches=1`, {
    headers: { authorization: `Bearer ${token}` },
    perMessageDeflate: false,
  });
  const waiting = new Map();
  let view;

  const send = (message) => socket.send(JSON.stringify(message));
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "room.view" || message.type === "room.patch") {
      view = message.type === "room.view" ? message : patched(view, message);
      onUpdate({ seq: view.seq, legal: view.you.legal });
    } else if (message.type === "room.info") {
      if (message.status === "finished" && message.host === user.id) {
        send({ type: "room.start", id: randomUUID(), room: message.room });
      }
    } else if (waiting.has(message.id)) {
      waiting.get(message.id)(message);
      waiting.delete(message.id);
    } else if (message.type === "error") {
      onError(message.code);
    }
  });
  await once(socket, "open");
  socket.on("error", onError).on("close", () => onError("disconnected"));

  return {
    async ask(message) {
      const id = randomUUID();
      const reply = await new Promise((resolve) => {
        waiting.set(id, resolve);
        send({ ...message, id });
      });
      if (reply.type === "error") throw new Error(reply.message);
      return reply;
    },
    move: (room, move) =>
      send({ type: "room.move", id: randomUUID(), room, step: view.you.step, move }),
  };
}

/** No field of a Spades view has a name that a path would escape. */
function patched(view, { seq, ops }) {
  for (const { op, path, value } of ops) {
    const names = path.split("/").slice(1);
    const last = names.pop();
    const parent = names.reduce((node, name) => node[name], view);
    if (op !== "remove") parent[last] = value;
    else if (Array.isArray(parent)) parent.splice(Number(last), 1);
    else delete parent[last];
  }
  view.seq = seq;
  return view;
}

async function signUp(origin) {
  const response = await fetch(`http://${origin}/api/guests`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ loadTester: true }),
  });
  const body = await response.json();
  if (!response.ok) throw new Error(body.message);
  return body;
}
