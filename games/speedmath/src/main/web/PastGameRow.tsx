import type { RecapProps } from "parlor/kit";
import { api, Button, Confirm, Icon, nameAt, Pending, presetOf, useLoaded, when } from "parlor/kit";
import { useState } from "preact/hooks";
import type { GameInfo, PastGame } from "protocol";
import { Recap } from "./Recap";
import type { SpeedMathRound, SpeedMathTable } from "./wire";

const LONGEST_BREAK_MILLIS = 3_600_000;

/** False for a game that I gave up, or abandoned until its table expired. */
export function ranItsTime(past: PastGame): boolean {
  const { startedAt, finishedAt, options, ranked, seats, seat } = past;
  if (ranked) return true;
  if (seats.some((each) => each.seat === seat && each.left)) return false;
  // Older games were stored without that mark.
  const overrun = finishedAt - startedAt - Number(options.seconds) * 1000;
  return overrun >= 0 && overrun < LONGEST_BREAK_MILLIS;
}

interface PastGameRowProps {
  game: GameInfo;
  past: PastGame;
  onDelete(): void;
}

/** One game's score, which unfolds into its questions. */
export function PastGameRow({ game, past, onDelete }: PastGameRowProps) {
  const [open, setOpen] = useState(false);
  const [asking, setAsking] = useState(false);
  return (
    <li>
      <details class="sm-past" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary class="row">
          <b class="sm-past-score">{past.score}</b>
          <span class="captioned grow">
            {presetOf(game, past.options)?.name ?? "Custom"} · {kindOf(past)}
            <small>{when.format(past.finishedAt)}</small>
          </span>
          <Icon name="expand" />
        </summary>
        {open && (
          <div class="stack">
            <Button kind="quiet" small onClick={() => setAsking(true)}>
              Delete this game
            </Button>
            <Detail past={past} />
          </div>
        )}
      </details>
      {asking && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onClose={() => setAsking(false)}
          onConfirm={onDelete}
        >
          It leaves your past games and your chart for good.
        </Confirm>
      )}
    </li>
  );
}

function kindOf(past: PastGame): string {
  if (!ranItsTime(past)) return "Stopped early";
  if (past.seats.length === 1) return `${past.options.seconds} s`;
  return `${past.won ? "Won a race" : "Race"} of ${past.seats.length}`;
}

function Detail({ past }: { past: PastGame }) {
  const loaded = useLoaded(() => api.pastGame(past.id));
  if (!loaded.value) return <Pending {...loaded} />;
  const { table, rounds } = loaded.value as unknown as RecapProps<SpeedMathTable, SpeedMathRound>;
  const nameOf = (seat: number) => nameAt(past.seats.find((each) => each.seat === seat));
  return <Recap table={table} rounds={rounds} mySeat={past.seat} nameOf={nameOf} />;
}
