import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../ui/Toasts";
import type { Room } from "../session/room";

/** Says when the viewer is lent the role of host, and when it goes back. */
export function useHostNotice({ info, isHost }: Room): void {
  const standingIn = isHost && !!info.hostFor;
  const was = useRef(false);
  useEffect(() => {
    if (standingIn) toast("The host is away, so you are host until they return.");
    else if (was.current && !info.hostFor && !isHost) toast("The host is back.");
    was.current = standingIn;
  }, [standingIn]);
}
