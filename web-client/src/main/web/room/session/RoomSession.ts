import type { Ack, CloseReason, QuickStatus, RoomInfo, RoomScores, SeatInfo, User } from "protocol";
import { Emitter, recall, remember, Store } from "../../lib";
import type { Request, RoomView, ServerEvent, Without } from "../../net";
import { connection, Refusal } from "../../net";
import type { GameData, Move } from "../../net/wire";
import { ChatLog } from "./ChatLog";

const REJOIN_MILLIS = 1_500;

const CLOSED: Record<CloseReason, string> = {
  left: "You have left this table.",
  kicked: "The host removed you from this table.",
  expired: "This table closed, since nobody was playing.",
  away: "Your seat was freed while you were away.",
  regrouped: "Another table has more players.",
  deserted: "Everyone has left this table.",
  closed: "An administrator has closed this table.",
  event: "This table has become an event.",
};

export type RoomRequest<M extends Move = Move> = Without<
  Extract<Request<M>, { room: string }>,
  "room"
>;

/** A view, with the `performance.now()` of its arrival, from which its clock counts. */
export type TimedView<Table = unknown, You = unknown> = RoomView<Table, You> & {
  arrivedAt: number;
};

export type TimedStatus = QuickStatus & { arrivedAt: number };

/** Who a page shows a room to. A TV and an administrator's console only look, and join as no member. */
export type Audience = "member" | "tv" | "console";

export interface JoinOptions {
  spectate?: boolean;
  password?: string;
}

/** This page's session in one room. It joins, rejoins, and holds the room's latest state. */
export class RoomSession<M extends Move = Move> {
  readonly info = new Store<RoomInfo | undefined>(undefined);
  readonly view = new Store<TimedView | undefined>(undefined);
  readonly chatLog = new ChatLog();
  readonly scores = new Store<RoomScores | undefined>(undefined);
  /** How a quick table stands between matches. */
  readonly quick = new Store<TimedStatus | undefined>(undefined);
  readonly paused = new Store(false);
  /** At a daily table, how it stood when we last looked and after each move since. */
  readonly missed = new Store<GameData[] | undefined>(undefined);
  /** Why we are not in the room: a join was refused, or the room closed to us. */
  readonly refusal = new Store<Refusal | undefined>(undefined);
  /** Who nudged us. */
  readonly nudged = new Emitter<User>();

  /** The game of a quick table, which is still known after the room has refused us. */
  quickGame?: string;
  /** Who else was here when the room refused us, and can still be reported. */
  leftBehind: User[] = [];

  protected joinOptions: JoinOptions;
  private retryTimer?: number;

  constructor(
    /** For the console, the room's id stands in for this. */
    readonly code: string,
    readonly user: User,
    readonly audience: Audience = "member",
    // A spectator who reloads must not be handed a free seat.
    spectate = recall("watching") === code,
  ) {
    this.joinOptions = { spectate: spectate || undefined };
  }

  /** Joins now and after every reconnection, until the returned function is called. */
  connect(): () => void {
    const reclaimSeat = () => {
      if (!document.hidden && this.seat?.standIn) this.join();
    };
    const stopListening = connection.messages.subscribe((message) => this.receive(message));
    const stopRejoining = connection.opened.subscribe(() => this.join());
    document.addEventListener("visibilitychange", reclaimSeat);
    this.join();
    return () => {
      stopListening();
      stopRejoining();
      document.removeEventListener("visibilitychange", reclaimSeat);
      clearTimeout(this.retryTimer);
      connection.requestOnce({ type: "room.detach", room: this.code }).catch(Refusal.from);
    };
  }

  /** Permanent, unlike the code. Absent until the room has let us in. */
  get id(): string | undefined {
    return this.info.value?.roomId;
  }

  get isFiltered(): boolean {
    return !!this.info.value?.filter;
  }

  get onlyLooks(): boolean {
    return this.audience !== "member";
  }

  get seat(): SeatInfo | undefined {
    return this.info.value?.seats.find(({ user }) => user?.id === this.user.id);
  }

  request(request: RoomRequest<M>): Promise<Ack> {
    return connection.request({ ...request, room: this.code });
  }

  /** Tries to join again after a refusal, and rejects if that is refused too. */
  async enter(joinOptions: JoinOptions): Promise<void> {
    this.joinOptions = { ...this.joinOptions, ...joinOptions };
    await this.sendJoin();
  }

  /** Brings the room's current state, and takes our seat back from a stand-in bot. */
  join(): void {
    clearTimeout(this.retryTimer);
    if (this.refusal.value) return;
    this.sendJoin().catch((caught) => {
      const refusal = Refusal.from(caught);
      // There is no socket now, and the next one joins as it opens.
      if (refusal.code === "unreachable") return;
      if (refusal.temporary) this.retryTimer = setTimeout(() => this.join(), REJOIN_MILLIS);
      else this.refuse(refusal);
    });
  }

  protected joinRequest(): Request {
    const roomId = this.info.value?.roomId;
    const { password } = this.joinOptions;
    const joinOptions = roomId
      ? { roomId, password, spectate: !this.seat || undefined }
      : this.joinOptions;
    return { type: "room.join", room: this.code, ...joinOptions };
  }

  private async sendJoin(): Promise<void> {
    const room = this.code;
    const scores = this.scores.value;
    await connection.requestOnce(this.joinRequest());
    // A join brings the scoreboard if there is one, so this one was cleared while we were gone.
    if (this.scores.value === scores) this.scores.set(undefined);
    this.refusal.set(undefined);
    this.paused.set(false);
    connection
      .requestOnce({ type: "room.log", room, chatOnly: true })
      .then(({ chat = [] }) => this.chatLog.add(chat), Refusal.from);
  }

  /** Records the refusal and forgets the room, so that joining again starts afresh. */
  refuse(refusal: Refusal): void {
    const { seats = [], spectators = [] } = this.info.value ?? {};
    this.leftBehind = [...seats, ...spectators].flatMap(({ user }) =>
      user && user.id !== this.user.id ? user : [],
    );
    this.refusal.set(refusal);
    this.info.set(undefined);
    this.view.set(undefined);
  }

  protected receive(message: ServerEvent): void {
    if (!("room" in message) || message.room !== this.code) return;
    switch (message.type) {
      case "room.info":
        this.receiveInfo(message);
        break;
      case "room.scores":
        this.scores.set(message);
        break;
      case "quick.status":
        this.quick.set({ ...message, arrivedAt: performance.now() });
        break;
      case "room.view":
        this.receiveView(message);
        break;
      case "room.missed":
        this.missed.set(message.tables);
        break;
      case "room.chat":
      case "room.reacted":
        this.chatLog.receive(message);
        break;
      case "room.renamed":
        this.chatLog.rename([message.user]);
        break;
      case "room.nudged":
        if (message.seat === this.seat?.seat) this.nudged.emit(message.from);
        break;
      case "room.paused":
        this.paused.set(message.paused);
        break;
      case "room.closed":
        this.refuse(new Refusal(message.reason, CLOSED[message.reason]));
        break;
    }
  }

  private receiveInfo(info: RoomInfo): void {
    const lastGame = this.info.value?.game ?? info.game;
    // Accepting an invite lets us in without a join of our own.
    this.refusal.set(undefined);
    this.quickGame = info.quick ? info.game : undefined;
    if (info.status === "playing") this.quick.set(undefined);
    if (info.status === "lobby" || info.game !== lastGame) this.view.set(undefined);
    this.info.set(info);
    this.rememberRole();
  }

  private receiveView(view: RoomView): void {
    const expected = (this.view.value?.seq ?? view.seq) + 1;
    this.view.set({ ...view, arrivedAt: performance.now() });
    // A rejoin repeats the latest number, so asking for one after a gap cannot loop.
    if (view.seq > expected) this.join();
  }

  private rememberRole(): void {
    if (this.onlyLooks || this.info.value?.partOf) return;
    if (!this.seat) remember("watching", this.code);
    else if (recall("watching") === this.code) remember("watching", null);
  }
}
