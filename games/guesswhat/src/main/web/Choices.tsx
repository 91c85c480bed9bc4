import "./choices.css";
import {
  Avatar,
  classes,
  Icon,
  labelOf,
  type SeatNames,
  signed,
  useRoom,
  useShortcuts,
} from "parlor/kit";
import { useState } from "preact/hooks";
import type { GuessWhatMove, GuessWhatRound, GuessWhatSeatView } from "./wire";

const LETTERS = "ABCDEF";

/** Longer than this, a choice needs the whole width. */
const SHORT = 14;

/** With more picks than this, the scoreboard alone has room for their points. */
const MOST_WITH_POINTS = 8;

function layoutOf(choices: string[]): string {
  return classes("gw-choices", choices.some((text) => text.length > SHORT) && "wordy");
}

/** A question's choices. The chosen button keeps the focus, so it is never truly disabled. */
export function Choices({ choices, you }: { choices: string[]; you?: GuessWhatSeatView }) {
  const { move } = useRoom<GuessWhatMove>();
  const [sent, setSent] = useState<string>();
  const chosen = you?.choice ?? sent;
  const open = !!you && chosen === undefined;

  async function choose(text: string | undefined) {
    if (!open || text === undefined) return;
    setSent(text);
    await move(you.step, { type: "guess", text });
    setSent(undefined);
  }
  useShortcuts(({ key }) =>
    choose(choices[Number(key) - 1] ?? choices[LETTERS.indexOf(key.toUpperCase())]),
  );

  return (
    <ol class={layoutOf(choices)} aria-label="Choices">
      {choices.map((text, index) => (
        <li key={text}>
          <button
            type="button"
            class={classes("gw-choice row", chosen !== undefined && chosen !== text && "passed")}
            aria-pressed={text === chosen}
            aria-disabled={!open}
            onClick={() => choose(text)}
          >
            <span class="gw-letter centring" aria-hidden="true">
              {text === chosen ? <Icon name="lock" /> : LETTERS[index]}
            </span>
            <bdi>{text}</bdi>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The same once the round has ended, with who chose each. */
export function Picks({
  round: { riddle, picks },
  seatNames,
}: {
  round: GuessWhatRound;
  seatNames: SeatNames;
}) {
  if (!riddle.choices || !picks) return null;
  return (
    <ol class={classes(layoutOf(riddle.choices), "settled")} aria-label="Who chose what">
      {riddle.choices.map((text, index) => {
        const right = text === riddle.answer;
        return (
          <li key={text}>
            <div class={classes("gw-choice row", !right && "passed")}>
              <span class="gw-letter centring">
                {right ? <Icon name="check" /> : LETTERS[index]}
              </span>
              <div class="grow">
                <bdi>{text}</bdi>
                <ul class="gw-pickers wrapping">
                  {picks
                    .filter((pick) => pick.text === text)
                    .map(({ seat, points }) => (
                      <li key={seat} class="row" title={seatNames.nameOf(seat)}>
                        <Avatar name={seatNames.nameOf(seat)} />
                        <span class="unseen">{labelOf(seatNames, seat)}</span>
                        {points > 0 && picks.length <= MOST_WITH_POINTS && signed(points)}
                      </li>
                    ))}
                </ul>
              </div>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
