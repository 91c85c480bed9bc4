import { IconButton, type IconName, useShortcuts } from "parlor/kit";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { HandOf } from "../CardGame";
import { type Cursor, lastMoveOf, type Stride, stepFrom } from "./cursor";

const MOVE_MILLIS = 1_100;
const END_OF_HAND_MILLIS = 3_000;

/**
 * The buttons, scrubber and keys that move through a match. Any of them stops it playing itself.
 */
export function Controls(props: { hands: HandOf[]; cursor: Cursor; goTo(cursor: Cursor): void }) {
  const { hands, cursor, goTo } = props;
  const [playing, setPlaying] = useState(false);
  const lastMove = lastMoveOf(hands, cursor.hand);
  const following = stepFrom(hands, cursor, "move", 1);

  const latestGoTo = useRef(goTo);
  latestGoTo.current = goTo;
  useLayoutEffect(() => {
    if (!playing) return;
    if (!following) return setPlaying(false);
    const pause = cursor.move === lastMove ? END_OF_HAND_MILLIS : MOVE_MILLIS;
    const timer = setTimeout(() => latestGoTo.current(following), pause);
    return () => clearTimeout(timer);
  }, [playing, cursor.hand, cursor.move]);

  function jump(to: Cursor | undefined) {
    setPlaying(false);
    if (to) goTo(to);
  }

  function togglePlaying() {
    if (!following) goTo({ hand: 1, move: 0 });
    setPlaying(!playing);
  }

  useShortcuts((event) => {
    const arrow = ({ ArrowLeft: -1, ArrowRight: 1 } as const)[event.key];
    const letter = ({ p: -1, n: 1 } as const)[event.key];
    if (arrow) jump(stepFrom(hands, cursor, event.shiftKey ? "trick" : "move", arrow));
    else if (letter) jump(stepFrom(hands, cursor, "hand", letter));
    else return;
    event.preventDefault();
  });

  const stepper = (icon: IconName, stride: Stride, direction: 1 | -1, keys: string) => {
    const to = stepFrom(hands, cursor, stride, direction);
    const label = `${direction > 0 ? "Next" : "Previous"} ${stride}`;
    // A disabled button would drop the focus at either end of the match.
    return (
      <IconButton
        icon={icon}
        label={label}
        title={`${label} (${keys})`}
        aria-disabled={!to}
        onClick={() => jump(to)}
      />
    );
  };

  const progress = cursor.move === 0 ? "the deal" : `move ${cursor.move} of ${lastMove}`;
  return (
    <fieldset class="replay-controls wrapping" aria-label="Replay">
      <div class="replay-buttons">
        {stepper("toStart", "hand", -1, "P")}
        {stepper("farBack", "trick", -1, "Shift ←")}
        {stepper("back", "move", -1, "←")}
        <IconButton
          class="icon-button replay-play"
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          onClick={togglePlaying}
        />
        {stepper("forward", "move", 1, "→")}
        {stepper("farForward", "trick", 1, "Shift →")}
        {stepper("toEnd", "hand", 1, "N")}
      </div>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`Hand ${cursor.hand}, ${progress}`}
        min={0}
        max={lastMove}
        value={cursor.move}
        onInput={({ currentTarget }) => jump({ ...cursor, move: currentTarget.valueAsNumber })}
      />
      <small class="replay-count tabular muted">
        Move {cursor.move} of {lastMove}
      </small>
    </fieldset>
  );
}
