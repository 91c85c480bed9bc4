import { useEffect, useRef } from "preact/hooks";
import { isolated } from "../../lib/text";
import { toast } from "../../ui/Toasts";
import type { Room } from "../session/room";
import { askers, asSpectator } from "../session/seatRequests";

/** Tells the host of a new request to play, and whoever asked of a refusal. */
export function useSeatRequestNotice(room: Room): void {
  const latest = askers(room).at(-1)?.user;
  useEffect(() => {
    if (latest) toast(`${isolated(latest.name)} asks to play.`);
  }, [latest?.id]);

  const mine = asSpectator(room)?.request;
  const before = useRef(mine);
  useEffect(() => {
    if (before.current === "asking" && mine === "declined") {
      toast("The host says not this game. You are in the queue for the next.");
    }
    before.current = mine;
  }, [mine]);
}
