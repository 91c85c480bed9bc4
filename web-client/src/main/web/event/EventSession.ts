import type { EventInfo, EventProgress } from "protocol";
import { recall, remember, Store } from "../lib";
import type { Without } from "../net";
import { connection, type Request, type ServerEvent } from "../net";
import { RoomSession } from "../room/session";
import { toastRefusal } from "../ui";
export type EventRequest = Without<Extract<Request, { event: string }>, "event">;

export type TimedEvent = EventInfo & { arrivedAt: number };

/** This page's session in an event, which is a room with chat but no seats. */
export class EventSession extends RoomSession {
  readonly event = new Store<TimedEvent | undefined>(undefined);
  readonly progress = new Store<EventProgress | undefined>(undefined);

  override get id(): string | undefined {
    return this.event.value?.eventId;
  }

  override get isFiltered(): boolean {
    return !!this.event.value?.filter;
  }

  /** Sends a request and says whether it was accepted. A refusal is shown to the person. */
  act(request: EventRequest): Promise<boolean> {
    return connection.request({ ...request, event: this.code }).then(
      () => true,
      (caught) => {
        toastRefusal(caught);
        return false;
      },
    );
  }

  /** It only ever follows the event, so that no reload undoes a choice not to play. */
  protected override joinRequest(): Request {
    return {
      type: "event.join",
      event: this.code,
      spectate: true,
      eventId: this.id,
      password: this.joinOptions.password,
    };
  }

  protected override receive(message: ServerEvent): void {
    super.receive(message);
    if (!("event" in message) || message.event !== this.code) return;
    if (message.type === "event.progress") {
      this.progress.set(message);
    } else {
      if (!this.event.value && !this.onlyLooks) this.signUpOnFirstVisit(message);
      this.event.set({ ...message, arrivedAt: performance.now() });
    }
  }

  private signUpOnFirstVisit({ eventId, you, status, standings, organiser }: EventInfo): void {
    const seen = recall<string[]>("events") ?? [];
    if (seen.includes(eventId)) return;
    remember("events", [...seen.slice(-20), eventId]);
    const hasChosen = !!you || standings.some(({ user }) => user.id === this.user.id);
    if (!hasChosen && (status === "lobby" || (status === "playing" && organiser !== this.user.id)))
      this.act({ type: "event.play", playing: true });
  }
}
