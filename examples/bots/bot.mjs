// A Parlor bot for any game that lists its legal moves. See docs/bot-kit.md.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** Make this yours. `view.table` is what everyone sees, and `view.you` is your seat. */
function choose({ you }) {
  return you.legal[Math.floor(Math.random() * you.legal.length)];
}

const PATIENCE_MILLIS = 20_000;
const [server = "", code, password] = process.argv.slice(2);
const headers = { Authorization: `Bearer ${process.env.BOT_TOKEN}` };
/** By id, to send again after a reconnect. */
const unanswered = new Map();
let socket;
let games;

function quit(reason) {
  console.error(reason);
  process.exit(1);
}

async function get(path) {
  const signal = AbortSignal.timeout(PATIENCE_MILLIS);
  const reply = await fetch(new URL(path, server), { headers, signal });
  if (reply.status === 401) quit("The server does not accept BOT_TOKEN.");
  if (!reply.ok) throw new Error(`HTTP ${reply.status} for ${path}`);
  return (await reply.json()).items;
}

function send({ id = randomUUID(), ...fields }) {
  unanswered.set(id, { id, ...fields });
  socket.send(JSON.stringify(unanswered.get(id)));
}

function handle(message, reconnect) {
  const { type, id, room, game, invite, you } = message;
  if (type === "room.view" && you?.legal?.length) {
    const move = choose(message);
    console.log(`${room} step ${you.step}: ${JSON.stringify(move)}`);
    // The id names the turn, so the server takes one move however often it is sent.
    send({ type: "room.move", id: `${room}-${you.seat}-${you.step}`, room, step: you.step, move });
  } else if (type === "invite.received") {
    send({ type: "invite.answer", id: invite, invite, accept: games.includes(game) });
  } else if (type === "room.info" && !games.includes(game)) {
    send({ type: "room.leave", room });
  } else if (type === "error" && ["busy", "rate_limited", "unavailable"].includes(message.code)) {
    reconnect(new Error(message.message));
  } else if (type === "ack" || type === "error") {
    unanswered.delete(id);
    if (type === "ack" || message.code === "stale_step") return;
    if (id === "first-join") quit(message.message);
    console.error("Refused:", message.message);
  }
}

/** Plays at all of this account's tables, and fails when the connection does. */
async function play() {
  const tables = await get("/api/rooms");
  games = (await get("/api/catalog")).filter((game) => game.listsMoves).map((game) => game.id);
  socket = new WebSocket(new URL("/ws", server.replace("http", "ws")), { headers });
  let heartbeat;
  await new Promise((_, reconnect) => {
    socket.onopen = () => {
      for (const message of [...unanswered.values()]) send(message);
      for (const { room, roomId } of tables) send({ type: "room.join", id: roomId, room, roomId });
    };
    socket.onmessage = ({ data }) => handle(JSON.parse(data), reconnect);
    socket.onclose = socket.onerror = () => reconnect(new Error("The socket closed."));
    // A link can die without closing, and only a ping with no answer shows that.
    heartbeat = setInterval(() => {
      if (socket.readyState === WebSocket.OPEN && !unanswered.delete("ping")) {
        send({ type: "ping", id: "ping" });
      } else reconnect(new Error("The server is silent."));
    }, PATIENCE_MILLIS);
  }).finally(() => {
    clearInterval(heartbeat);
    socket.onmessage = null;
    socket.close();
  });
}

if (!/^https?:\/\//.test(server) || !process.env.BOT_TOKEN) {
  quit("Usage: BOT_TOKEN=... node bot.mjs http://SERVER [CODE [PASSWORD]]");
}
if (!globalThis.WebSocket) quit("This needs Node 22, or Node 20 with --experimental-websocket.");
if (code) {
  unanswered.set("first-join", { type: "room.join", id: "first-join", room: code, password });
}
while (true) {
  await play().catch((failure) => console.error("Reconnecting:", failure.message));
  await sleep(250 + Math.random() * 750);
}
