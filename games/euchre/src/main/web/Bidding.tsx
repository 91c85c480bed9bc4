import { Button, SUIT_NAMES, SuitMark, Switch, suitOf } from "parlor/kit";
import type { DecisionProps } from "parlor/tricks";
import { useState } from "preact/hooks";
import type { Call, EuchreMove, EuchreTable, Order } from "./wire";

type BiddingProps = DecisionProps<EuchreTable, EuchreMove>;

/** Ordering up, naming trump, and the answers that house rules add. */
export function Bidding({ table, moves, choose }: BiddingProps) {
  const [wantsAlone, setWantsAlone] = useState(false);
  const bids = moves.filter((move) => move.type === "order" || move.type === "call");
  const others = moves.filter((move) => move.type !== "order" && move.type !== "call");
  const onlyAlone = bids.length > 0 && bids.every((bid) => bid.alone);
  const alone = onlyAlone || wantsAlone;
  const stuck = bids.length > 0 && !others.some((move) => move.type === "pass");
  return (
    <>
      {stuck && <p>Stick the dealer: you must name trump.</p>}
      {onlyAlone && <p>Canadian loner: the dealer's partner may order only alone.</p>}
      {bids.length === 0 && <p>Alone, a euchre scores 4 instead of 2.</p>}
      {bids.length > 0 && (
        <div class="actions trump-bids">
          {bids
            .filter((bid) => bid.alone === alone)
            .map((bid) => (
              <BidButton
                key={bid.type === "call" ? bid.suit : bid.type}
                {...{ table, bid, choose }}
              />
            ))}
        </div>
      )}
      <div class="actions">
        {bids.length > 0 && !onlyAlone && (
          <Switch label="Go alone" on={alone} onChange={setWantsAlone} />
        )}
        {others.map((move) => (
          <Button key={labelOf(move)} onClick={() => choose(move)}>
            {labelOf(move)}
          </Button>
        ))}
      </div>
    </>
  );
}

function BidButton({ table, bid, choose }: Omit<BiddingProps, "moves"> & { bid: Order | Call }) {
  const suit = bid.type === "call" ? bid.suit : suitOf(table.upcard);
  const order = table.turn === table.dealer ? "Pick it up" : "Order it up";
  const spoken = `${bid.type === "call" ? `Call ${SUIT_NAMES[suit]}` : order}${bid.alone ? " alone" : ""}`;
  return (
    <Button kind="primary" aria-label={spoken} onClick={() => choose(bid)}>
      <SuitMark suit={suit} />
      {bid.type === "call" ? <span class="suit-name">{SUIT_NAMES[suit]}</span> : spoken}
    </Button>
  );
}

function labelOf(move: EuchreMove): string {
  if (move.type === "defend") return move.alone ? "Defend alone" : "Keep my partner";
  return move.type === "farmersHand" ? "Show farmer's hand for a new deal" : "Pass";
}
