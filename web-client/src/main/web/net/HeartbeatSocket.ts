import type { ServerMessageUnion } from "protocol";

const QUIET_MILLIS = 15_000;
const PING_ANSWER_MILLIS = 4_000;
const OPENING_MILLIS = 8_000;

interface SocketEvents {
  opened(): void;
  received(message: ServerMessageUnion): void;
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
  private awaitedPing?: string;
  private quietTimer?: number;
  private deadline?: number;

  constructor(
    /** Whether the server is to send this socket only what is public. */
    readonly tv: boolean,
    private readonly events: SocketEvents,
  ) {
    this.socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws${tv ? "?tv=1" : ""}`);
    this.giveUpIn(OPENING_MILLIS);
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

  send(message: { type: string; id: string }): void {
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

  private receive(message: ServerMessageUnion): void {
    this.probeWhenQuiet();
    if (this.awaitedPing && "id" in message && message.id === this.awaitedPing) {
      this.awaitedPing = undefined;
      clearTimeout(this.deadline);
    } else {
      this.events.received(message);
    }
  }

  private probeWhenQuiet(): void {
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => this.probe(), QUIET_MILLIS);
  }

  private giveUpIn(millis: number): void {
    this.deadline = setTimeout(() => this.lose(), millis);
  }

  private lose(code?: number): void {
    this.close();
    this.events.lost(code);
  }
}
