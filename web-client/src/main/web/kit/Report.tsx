import { useContext } from "preact/hooks";
import { ReportButton } from "../page";
import { RoomContext } from "../room/session";

type Shown = { caption: string; what?: string } | { picture: string };

/** The flag beside something that a player wrote or uploaded. It is drawn only at a table, and not on a TV. */
export function Report(shown: Shown) {
  const room = useContext(RoomContext);
  if (!room || room.session.onlyLooks) return null;
  const code = room.info.room;
  if ("picture" in shown)
    return <ReportButton form={{ room: code, picture: shown.picture }} what="this picture" />;
  const { caption, what = "this caption" } = shown;
  return (
    <ReportButton
      form={{ room: code, caption }}
      what={what}
      label={`Report: ${caption}`}
      quote={caption}
    />
  );
}
