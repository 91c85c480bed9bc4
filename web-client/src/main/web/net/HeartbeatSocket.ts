import type { RoomView, ServerMessageUnion } from "protocol";
import { patched } from "./patches";

const QUIET_MILLIS = 15_000;
const QUIET_IN_A_MATCH_MILLIS = 5_000;
const PING_ANSWER_MILLIS = 4_000;

/** What the server says, with each patch turned into the view that it leads to. */
export type ServerMessage = Exclude<ServerMessageUnion, { type: "room.patch" }>;

interface SocketEvents {
  opened(): void;
  received(message: ServerMessage): void;
  /** Called once. There is no code when the socket went silent instead of closing. */
  lost(code?: number): void;
}

/** A message id. `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** One WebSocket, which notices when it has gone dead without closing. */
export class HeartbeatSocket {
  private readonly socket: WebSocket;
  private readonly views = new Map<string, RoomView>();
  private readonly matches = new Set<string>();
  private awaitedPing?: string;
  private quietTimer?: number;
  private deadline?: number;

  constructor(
    /** Query parameters that say what the socket is for, each after an `&`. */
    readonly query: string,
    openingMillis: number,
    private readonly events: SocketEvents,
  ) {
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws?patches=1${query}`);
    this.giveUpIn(openingMillis);
    this.socket.onopen = () => {
      clearTimeout(this.deadline);
      this.probeWhenQuiet();
      events.opened();
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = (event) => this.lose(event.code);
  }

  get isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  send(message: { type: string; id: string; room?: string }): void {
    if (message.type === "room.detach" || message.type === "room.leave") {
      this.matches.delete(message.room ?? "");
    }
    if (this.isOpen) this.socket.send(JSON.stringify(message));
  }

  /** Asks for a sign of life, and gives the socket up if none comes. */
  probe(): void {
    if (!this.isOpen || this.awaitedPing) return;
    this.awaitedPing = randomId();
    this.send({ type: "ping", id: this.awaitedPing });
    this.giveUpIn(PING_ANSWER_MILLIS);
  }

  /** Ends the socket with no further events: a dead socket can take minutes to finish closing. */
  close(): void {
    clearTimeout(this.quietTimer);
    clearTimeout(this.deadline);
    this.socket.onopen = null;
    this.socket.onmessage = null;
    this.socket.onclose = null;
    this.socket.close();
  }

  private receive(sent: ServerMessageUnion): void {
    let message: ServerMessage;
    try {
      message = sent.type === "room.patch" ? patched(this.views.get(sent.room), sent) : sent;
    } catch (misfit) {
      // A new socket starts from a whole view.
      this.lose();
      throw misfit;
    }
    this.note(message);
    this.probeWhenQuiet();
    if (this.awaitedPing && "id" in message && message.id === this.awaitedPing) {
      this.awaitedPing = undefined;
      clearTimeout(this.deadline);
    } else {
      this.events.received(message);
    }
  }

  private note(message: ServerMessage): void {
    if (message.type === "room.view") this.views.set(message.room, message);
    else if (message.type === "room.closed") {
      this.matches.delete(message.room);
      this.views.delete(message.room);
    } else if (message.type === "room.info") {
      if (message.status === "playing") this.matches.add(message.room);
      else this.matches.delete(message.room);
    }
  }

  private probeWhenQuiet(): void {
    clearTimeout(this.quietTimer);
    const millis = this.matches.size > 0 ? QUIET_IN_A_MATCH_MILLIS : QUIET_MILLIS;
    this.quietTimer = setTimeout(() => this.probe(), millis);
  }

  private giveUpIn(millis: number): void {
    this.deadline = setTimeout(() => this.lose(), millis);
  }

  private lose(code?: number): void {
    this.close();
    this.events.lost(code);
  }
}
