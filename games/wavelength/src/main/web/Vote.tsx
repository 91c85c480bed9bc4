import { Button, Headline, useRoom } from "parlor/kit";
import { voteStatusOf } from "./commentary";
import type { PairMatch } from "./players";
import type { WavelengthMove } from "./wire";

/** Asks whether two different words should count. */
export function Vote(match: PairMatch) {
  const { you } = match;
  const { act } = useRoom<WavelengthMove>();
  const vote = (step: number, agree: boolean) =>
    act({ type: "room.move", step, move: { type: "closeEnough", agree } });
  return (
    <section class="wl-vote wl-aftermath stack">
      <Headline className="wl-prompt">Close enough?</Headline>
      {you?.asked && (
        <div class="actions">
          <Button icon="close" onClick={() => vote(you.step, false)}>
            No, go on
          </Button>
          <Button icon="check" kind="primary" onClick={() => vote(you.step, true)}>
            Yes, count it
          </Button>
        </div>
      )}
      <p class="aside">{voteStatusOf(match)}</p>
    </section>
  );
}
