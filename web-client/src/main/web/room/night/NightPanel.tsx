import { useState } from "preact/hooks";
import { counted } from "../../lib";
import { Button } from "../../ui";
import { useRoom } from "../session";
import { ScoresDialog } from "./ScoresDialog";
import { Standings, useNightScores } from "./Standings";

const LEADERS_SHOWN = 4;

/** The top of the night's scoreboard and the viewer's own line, between games. */
export function NightPanel() {
  const me = useRoom().session.user.id;
  const night = useNightScores();
  const [open, setOpen] = useState(false);
  if (!night) return null;
  const lines = night.scores.filter(({ user }, index) => index < LEADERS_SHOWN || user.id === me);
  return (
    <section class="night-panel panel" aria-label="Tonight">
      <div class="row">
        <h2 class="grow">
          Tonight <small class="muted">after {counted(night.matches, "game")}</small>
        </h2>
        <Button small onClick={() => setOpen(true)}>
          See all
        </Button>
      </div>
      <Standings lines={lines} />
      {open && <ScoresDialog night={night} onClose={() => setOpen(false)} />}
    </section>
  );
}
