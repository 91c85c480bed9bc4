import { classes, Icon } from "parlor/kit";
import { useSeating } from "../seating";

/** What the table is waiting for. It is `urging` while that is the viewer's move. */
export function Prompt({ words, urging }: { words: string; urging: boolean }) {
  return (
    <p class={classes("prompt", urging && "urging")}>
      {useSeating().mine === undefined && (
        <small class="watching">
          <Icon name="watch" /> Watching
        </small>
      )}
      {words}
    </p>
  );
}
