import "./tv-dialog.css";
import { Dialog } from "../../ui";
import { isLocalOnly, LOCAL_ONLY_CURE } from "../session";

/** The two ways onto a big screen: its own browser, or a tab of this one. */
export function TvDialog({
  of: info,
  onClose,
}: {
  of: { room: string; link: string };
  onClose(): void;
}) {
  const localOnly = isLocalOnly(info.link);
  return (
    <Dialog title="Show on a TV" onClose={onClose}>
      <p>{localOnly ? "On this computer only, go to" : "In the TV's browser, go to"}</p>
      <b class="tv-address" translate={false}>
        {new URL(info.link).host}
        <wbr />
        /tv
      </b>
      <p>and enter</p>
      <b class="tv-address" translate={false}>
        {info.room}
      </b>
      {localOnly && <p>{LOCAL_ONLY_CURE}</p>}
      <p class="muted">
        Or open it here, and cast the tab or plug this screen in. It never shows a secret.
      </p>
      <a class="button primary" href={`/tv/${info.room}`} target="_blank" rel="noopener">
        Open in a new tab
      </a>
    </Dialog>
  );
}
