import "./wavelength.css";
import { useRef, useState } from "preact/hooks";
import type { WavelengthSeatView, WavelengthTable } from "protocol";
import { useStore } from "../../lib/store";
import { classes } from "../../lib/text";
import { Countdown } from "../../party/Countdown";
import type { TimedView } from "../../rooms/Attendance";
import { useRoom } from "../../rooms/room";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { announcementOf } from "./commentary";
import { usePlayers } from "./players";
import { EarlierRounds } from "./Rounds";
import { Summary } from "./Summary";
import { Vote } from "./Vote";
import { Waves } from "./Waves";
import { WordCards } from "./WordCards";
import { Prompt, Writing } from "./Writing";

export function Match() {
  const view = useStore(useRoom().attendance.view);
  if (view?.table.game !== "wavelength") return null;
  const you = view.you?.kind === "wavelength" ? view.you : undefined;
  return <Stage view={view} table={view.table} you={you} />;
}

interface StageProps {
  view: TimedView;
  table: WavelengthTable;
  you?: WavelengthSeatView;
}

function Stage({ view: { clock, arrivedAt }, table, you }: StageProps) {
  const { phase, roundNumber, result } = table;
  const players = usePlayers(you?.seat);
  const revealing = useWitnessedReveal(table);
  const won = result?.ending === "won";
  const shown = { table, you, players };
  return (
    <div class={classes("wavelength after-dark", revealing && "revealing")}>
      <div class="wl-stage">
        <h1 class="unseen">Wavelength</h1>
        <p class="unseen" role="status">
          {announcementOf(table, players)}
        </p>
        <div class="wl-bar">
          <span class="wl-round">Round {roundNumber}</span>
          {clock && (
            <Countdown endsAt={arrivedAt + clock.remainingMillis} total={clock.totalMillis} />
          )}
          {!result && (you ? <GiveUp step={you.step} /> : <small class="muted">Watching</small>)}
        </div>
        <Waves
          tuning={result ? (won ? "locked" : "lost") : "searching"}
          strong={players.map(({ seat }) => table.written[seat] ?? false)}
        />
        {(!result || won) && <WordCards {...shown} />}
        {phase === "writing" && <Prompt {...shown} />}
        {phase === "writing" && <Writing key={`write ${roundNumber}`} {...shown} />}
        {phase === "voting" && <Vote {...shown} />}
        {result ? (
          <Summary result={result} {...shown} />
        ) : (
          <EarlierRounds before={roundNumber} players={players} />
        )}
      </div>
    </div>
  );
}

/** Whether the words turned over before this viewer's eyes. A reload does not replay that. */
function useWitnessedReveal({ phase, roundNumber, lastRound }: WavelengthTable): boolean {
  const watched = useRef(0);
  if (phase === "writing") watched.current = roundNumber;
  const justRevealed = phase === "voting" || lastRound?.verdict === "same";
  return justRevealed && watched.current === roundNumber;
}

function GiveUp({ step }: { step: number }) {
  const { act } = useRoom();
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" small onClick={() => setAsking(true)}>
        Give up
      </Button>
      {asking && (
        <Confirm
          title="Give up?"
          action="End the game"
          onClose={() => setAsking(false)}
          onConfirm={() => act({ type: "room.move", step, move: { type: "giveUp" } })}
        >
          You will both lose this game.
        </Confirm>
      )}
    </>
  );
}
