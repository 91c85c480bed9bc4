import { useContext } from "preact/hooks";
import { ReportButton } from "../page";
import { RoomContext } from "../room/session";

type Shown = { caption: string } | { picture: string };

/** The flag beside something that a player wrote or uploaded. It is drawn only at a table, and not on a TV. */
export function Report(shown: Shown) {
  const room = useContext(RoomContext);
  if (!room || room.session.onTv) return null;
  const form = { room: room.info.room, ...shown };
  return "caption" in shown ? (
    <ReportButton
      form={form}
      what="this caption"
      label={`Report: ${shown.caption}`}
      quote={shown.caption}
    />
  ) : (
    <ReportButton form={form} what="this picture" />
  );
}
