import type { Ack, ClientMessageUnion, RoomMove } from "protocol";
import { path } from "../browser/router";
import { Emitter, Store } from "../lib";
import { HeartbeatSocket, randomId, type ServerMessage } from "./HeartbeatSocket";
import { Refusal } from "./Refusal";
import type { Move } from "./wire";

const SIGNED_OUT = 4401;
const RESTARTING = 1012;
/** About half a minute of tries, after which the server is more likely off than restarting. */
const FAILURES_IN_A_RESTART = 12;
const FIRST_RETRY_MILLIS = 250;
const LONGEST_RETRY_MILLIS = 4_000;
const SHORTEST_OPENING_MILLIS = 1_000;
const LONGEST_OPENING_MILLIS = 8_000;
const OVERDUE_MILLIS = 2_500;
/** The server recognises a repeated id for ten minutes; any later and it could act twice. */
const RESEND_MILLIS = 9 * 60_000;

/** Each member of a union of messages, without the given fields. */
export type Without<Message, Field extends string> = Message extends unknown
  ? Omit<Message, Field>
  : never;

/** A message to send, less the id that it is given here. */
export type Request<M extends Move = Move> =
  | Without<Exclude<ClientMessageUnion, RoomMove>, "id">
  | (Omit<RoomMove, "id" | "move"> & { move: M });

/** A message from the server that is not a reply. */
export type ServerEvent = Exclude<ServerMessage, { type: "ack" | "error" }>;

interface Unanswered {
  message: Request & { id: string };
  resendUntil: number;
  resolve(ack: Ack): void;
  reject(refusal: Refusal): void;
}

/** Whether this page is a TV, or is about to be given a table to show. */
export function isOnTv(): boolean {
  return /^\/tv(\/|$)/.test(path.value);
}

/** The id of the table that this page watches from the console, if it is such a page. */
export function watchedTable(): string | undefined {
  return path.value.match(/^\/watch\/([\w-]+)\/?$/)?.[1];
}

/** The server sends a TV's socket, and a watcher's, only what is public. */
function socketQuery(): string {
  const watched = watchedTable();
  return watched ? `&watch=${watched}` : isOnTv() ? "&tv=1" : "";
}

/** The connection to the server, which reopens its socket while someone is signed in. */
class Connection {
  readonly status = new Store<"closed" | "connecting" | "open">("closed");
  /** Whether the socket is down because the server said that it would be back. */
  readonly restarting = new Store(false);
  readonly messages = new Emitter<ServerEvent>();
  /** Fires before unanswered messages are sent again, so that a room can be rejoined first. */
  readonly opened = new Emitter();
  readonly signedOut = new Emitter();
  readonly failedToOpen = new Emitter();

  private readonly unanswered = new Map<string, Unanswered>();
  private socket?: HeartbeatSocket;
  private failures = 0;
  private retryTimer?: number;
  /** How long the next socket gets to open. After a loss it is short, since a balancer may pick a frozen node. */
  private openingMillis = LONGEST_OPENING_MILLIS;

  constructor() {
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.socket?.probe());
    path.changes.subscribe(() => {
      if (this.socket && this.socket.query !== socketQuery()) this.open();
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.wake();
    });
  }

  get awaitsAnswer(): boolean {
    return this.unanswered.size > 0;
  }

  /** Connects afresh, with the cookie as it is now. */
  open(): void {
    this.closeSocket();
    this.status.set("connecting");
    const began = performance.now();
    this.socket = new HeartbeatSocket(
      socketQuery(),
      Math.min(this.openingMillis, LONGEST_OPENING_MILLIS),
      {
        opened: () => {
          this.openingMillis = Math.max(SHORTEST_OPENING_MILLIS, 3 * (performance.now() - began));
          this.resume();
        },
        received: (message) => this.receive(message),
        lost: (code) => this.recover(code),
      },
    );
  }

  close(): void {
    this.closeSocket();
    this.status.set("closed");
    this.abandon(() => true);
  }

  /** Sends a message, again after each reconnection, until it is answered. */
  request(request: Request): Promise<Ack> {
    return this.send(request, Date.now() + RESEND_MILLIS);
  }

  /** Sends a message that means something only on the current socket. */
  requestOnce(request: Request): Promise<Ack> {
    return this.socket?.isOpen ? this.send(request, 0) : Promise.reject(Refusal.unreachable());
  }

  private send(request: Request, resendUntil: number): Promise<Ack> {
    const message = { ...request, id: randomId() };
    return new Promise((resolve, reject) => {
      this.unanswered.set(message.id, { message, resendUntil, resolve, reject });
      this.socket?.send(message);
      setTimeout(() => {
        if (this.unanswered.has(message.id)) this.socket?.probe();
      }, OVERDUE_MILLIS);
    });
  }

  private receive(message: ServerMessage): void {
    // Reset by a message and not by opening, so that a socket that drops at once still backs off.
    this.failures = 0;
    if (message.type !== "ack" && message.type !== "error") {
      this.messages.emit(message);
      return;
    }
    const request = this.unanswered.get(message.id ?? "");
    if (!request) return;
    this.unanswered.delete(request.message.id);
    if (message.type === "ack") request.resolve(message);
    else request.reject(new Refusal(message.code, message.message));
  }

  private resume(): void {
    this.abandon(({ resendUntil }) => resendUntil < Date.now());
    const waiting = [...this.unanswered.values()];
    this.status.set("open");
    this.restarting.set(false);
    this.opened.emit();
    for (const { message } of waiting) this.socket?.send(message);
  }

  private recover(code?: number): void {
    this.socket = undefined;
    if (code === SIGNED_OUT) {
      this.close();
      this.signedOut.emit();
      return;
    }
    const wasOpen = this.status.value === "open";
    if (!wasOpen && code === undefined && this.openingMillis < LONGEST_OPENING_MILLIS) {
      this.openingMillis *= 1.25;
      this.open();
      return;
    }
    // A server that has refused is starting, and so is slow.
    if (!wasOpen) this.openingMillis = LONGEST_OPENING_MILLIS;
    if (code === RESTARTING) this.restarting.set(true);
    else if (this.failures >= FAILURES_IN_A_RESTART) this.restarting.set(false);
    this.status.set("connecting");
    const backoff = Math.min(LONGEST_RETRY_MILLIS, FIRST_RETRY_MILLIS * 2 ** this.failures);
    this.retryTimer = setTimeout(() => this.open(), backoff * (0.5 + Math.random() / 2));
    this.failures += 1;
    if (!wasOpen) this.failedToOpen.emit();
  }

  private wake(): void {
    if (this.socket?.isOpen) this.socket.probe();
    else if (this.status.value !== "closed") this.open();
  }

  private closeSocket(): void {
    clearTimeout(this.retryTimer);
    this.socket?.close();
    this.socket = undefined;
  }

  private abandon(hopeless: (request: Unanswered) => boolean): void {
    for (const request of [...this.unanswered.values()].filter(hopeless)) {
      this.unanswered.delete(request.message.id);
      request.reject(Refusal.unreachable());
    }
  }
}

export const connection = new Connection();
