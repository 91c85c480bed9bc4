import "./advice.css";
import { Button, classes, type Move } from "parlor/kit";
import { useState } from "preact/hooks";
import type { MoveValue, Reason } from "protocol";
import { useSeating } from "../seating";
import { hasCards } from "../wire";
import { isSameMove, MoveName } from "./Marks";

interface ChoicesProps {
  /** Best first. */
  choices: MoveValue[];
  reason?: Reason;
  played?: Move;
  /** Leaves the table out until it is asked for. */
  brief?: boolean;
}

const SHOWN_AT_FIRST = 4;

/** Why the best move is best, and the value of every choice. */
export function Choices({ choices, reason, played, brief }: ChoicesProps) {
  const [all, setAll] = useState(false);
  const { paired } = useSeating();
  const [best] = choices;
  if (!best) return null;
  const isTelling = ({ move }: MoveValue, place: number) =>
    place < SHOWN_AT_FIRST || [played, reason?.other].some((it) => isSameMove(move, it));
  const shown = all ? choices : brief ? [] : choices.filter(isTelling);
  const write = writerFor(choices);
  // Of the hundreds of ways to choose several cards, only the most promising are weighed.
  const extent = hasCards(best.move) ? `${choices.length} likely` : `all ${choices.length}`;
  const verdictOn = (choice: MoveValue) => {
    if (choice === best) return "Best";
    return choice.cost === 0 ? "Just as good" : `Costs ${write(choice.cost)}`;
  };
  return (
    <div class="choices stack">
      {reason && (
        <p>
          After <MoveName move={best.move} />, {reason.outcome} in <b>{reason.percent}%</b> of
          likely deals; after <MoveName move={reason.other} />, in <b>{reason.otherPercent}%</b>.
        </p>
      )}
      {shown.length > 0 && (
        <>
          <table>
            <thead>
              <tr>
                <th scope="col">Choice</th>
                <th scope="col">Value</th>
                <th scope="col">Verdict</th>
              </tr>
            </thead>
            <tbody>
              {shown.map((choice, place) => (
                <tr key={place} class={classes(isSameMove(choice.move, played) && "played")}>
                  <th scope="row">
                    <MoveName move={choice.move} />
                    {isSameMove(choice.move, played) && <small> yours</small>}
                  </th>
                  <td>
                    {choice.points > 0 && "+"}
                    {write(choice.points)}
                  </td>
                  <td class={choice.cost === 0 ? "good" : choice.worse ? "bad" : "muted"}>
                    {verdictOn(choice)}
                    {isDoubtful(choice) && "*"}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <small class="tiny muted">
            {paired
              ? "Value is the points your side can expect to gain on theirs this hand, adjusted for what they mean for winning the game."
              : "Value is what you can expect to gain on the average of the others this hand, so higher is better."}{" "}
            A cost is the gap to the best value.
          </small>
          {shown.some(isDoubtful) && (
            <small class="tiny muted">* Too small or too uncertain to count.</small>
          )}
        </>
      )}
      {shown.length < choices.length && (
        <Button small kind="quiet" onClick={() => setAll(true)}>
          {choices.length === 1 ? "Show its value" : `Show ${extent} choices`}
        </Button>
      )}
    </div>
  );
}

function isDoubtful({ cost, worse }: MoveValue): boolean {
  return cost > 0 && !worse;
}

/**
 * Writes the values and costs of these choices, all to the same decimal place. It never rounds: the
 * server has, and a second rounding would part a cost from the gap that it stands for.
 */
export function writerFor(choices: MoveValue[]): (points: number) => string {
  const inTenths = choices.every(({ points }) => Number(points.toFixed(1)) === points);
  return (points) => points.toFixed(inTenths ? 1 : 2).replace("-", "−");
}
