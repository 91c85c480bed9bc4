import { useEffect, useRef } from "preact/hooks";
import { isolated } from "../lib";
import { toast } from "../ui";
import { mySeatIn, useEvent } from "./event";
/** Says what has just changed for the viewer, who may be looking at their cards. */
export function EventNews(): null {
  const event = useEvent();
  const { info, isOrganiser } = event;
  const mine = info.you?.room;
  useEffect(() => {
    if (mine) toast(`Round ${info.round}. ${mySeatIn(event, info.round - 1)}.`);
  }, [mine]);
  useEffect(() => {
    if (info.stage === "lastHand") toast("The organiser has made this the last hand of the round.");
    if (info.stage === "finishing")
      toast("The organiser has made this the last hand of the event.");
  }, [info.stage]);
  const latest = isOrganiser ? info.waiting.at(-1) : undefined;
  useEffect(() => {
    if (latest) toast(`${isolated(latest.name)} has arrived, and asks for a place.`);
  }, [latest?.id]);
  const wasOrganiser = useRef(isOrganiser);
  useEffect(() => {
    if (isOrganiser && !wasOrganiser.current)
      toast(
        info.organiserFor
          ? "The organiser is away, so you stand in until they return."
          : "You are the organiser now.",
      );
    wasOrganiser.current = isOrganiser;
  }, [isOrganiser]);
  return null;
}
