import {
  api,
  Confirm,
  DialogButton,
  Icon,
  nameAt,
  Pending,
  presetOf,
  type RecapProps,
  useLoaded,
  when,
} from "parlor/kit";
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

/** One game's score, which unfolds into its questions. */
export function PastGameRow(props: { game: GameInfo; past: PastGame; onDelete(): void }) {
  const { game, past, onDelete } = props;
  const [open, setOpen] = useState(false);
  const confirm = (close: () => void) => (
    <Confirm title="Delete this game?" action="Delete" onConfirm={onDelete} onClose={close}>
      It leaves your past games and your chart for good.
    </Confirm>
  );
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
            <DialogButton kind="quiet" small dialog={confirm}>
              Delete this game
            </DialogButton>
            <Detail past={past} />
          </div>
        )}
      </details>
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
