import { useState } from "preact/hooks";
import type { EuchreTable, MoveUnion } from "protocol";
import type { DecisionProps } from "../../cards/CardGame";
import { SUIT_NAMES, suitOf } from "../../cards/deck/cards";
import { SuitMark } from "../../cards/deck/Pip";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Switch";

/** Ordering up, naming trump, and the answers that house rules add. */
export function Bidding({ table, moves, choose }: DecisionProps<EuchreTable>) {
  const [wantsAlone, setWantsAlone] = useState(false);
  const bids = moves.filter((move) => move.type === "order" || move.type === "call");
  const others = moves.filter((move) => move.type !== "order" && move.type !== "call");
  const onlyAlone = bids.length > 0 && bids.every((bid) => bid.alone);
  const alone = onlyAlone || wantsAlone;
  const stuck = bids.length > 0 && !others.some((move) => move.type === "pass");
  const order = table.turn === table.dealer ? "Pick it up" : "Order it up";
  return (
    <>
      {stuck && <p>Everyone passed, so the dealer must name trump.</p>}
      {onlyAlone && <p>As the dealer's partner, you may order only alone.</p>}
      {bids.length === 0 && <p>Euchre the loner by yourself to score 4.</p>}
      <div class={table.phase === "calling" ? "actions suit-calls" : "actions"}>
        {bids
          .filter((bid) => bid.alone === alone)
          .map((bid) => {
            const suit = bid.type === "call" ? bid.suit : suitOf(table.upcard);
            const label = bid.type === "call" ? SUIT_NAMES[suit] : order;
            return (
              <Button
                key={suit}
                kind="primary"
                aria-label={`${bid.type === "call" ? "Call " : ""}${label}${alone ? " alone" : ""}`}
                onClick={() => choose(bid)}
              >
                <SuitMark suit={suit} /> {label}
              </Button>
            );
          })}
        {others.map((move) => (
          <Button key={labelOf(move)} onClick={() => choose(move)}>
            {labelOf(move)}
          </Button>
        ))}
      </div>
      {bids.length > 0 && !onlyAlone && (
        <div class="go-alone">
          <Switch label="Go alone" on={alone} onChange={setWantsAlone} />
        </div>
      )}
    </>
  );
}

function labelOf(move: MoveUnion): string {
  if (move.type === "defend") return move.alone ? "Defend alone" : "Keep my partner";
  return move.type === "farmersHand" ? "Show farmer's hand" : "Pass";
}
