import type { ChatLine, RoomReacted, User } from "protocol";
import { Emitter, Store } from "../../lib";
import { isMuted } from "./muted";

const LINES_KEPT = 200;

/** The chat and reactions of one room. */
export class ChatLog {
  /** Oldest first. It has muted people's lines too, for when they are unmuted. */
  readonly lines = new Store<ChatLine[]>([]);
  /** Chat as it is said, unlike history, by anyone who is not muted. */
  readonly said = new Emitter<ChatLine>();
  readonly reacted = new Emitter<RoomReacted>();

  receive(message: ChatLine | RoomReacted): void {
    if (message.type === "room.chat") this.add([message]);
    if (isMuted(message.from.id)) return;
    if (message.type === "room.chat") this.said.emit(message);
    else this.reacted.emit(message);
  }

  /** Takes lines that the server has just sent, whose names are newer than any held here. */
  add(fresh: ChatLine[]): void {
    const byNumber = new Map([...this.lines.value, ...fresh].map((line) => [line.number, line]));
    const ordered = [...byNumber.values()].sort((one, other) => one.number - other.number);
    this.lines.set(ordered.slice(-LINES_KEPT));
    this.rename(fresh.map(({ from }) => from));
  }

  rename(users: User[]): void {
    const byId = new Map(users.map((user) => [user.id, user]));
    this.lines.set(
      this.lines.value.map((line) => ({ ...line, from: byId.get(line.from.id) ?? line.from })),
    );
  }
}
