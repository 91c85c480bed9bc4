import "./spades.css";
import { Button, Choice, useRoom, useShortcuts } from "parlor/kit";
import type { DecisionProps } from "parlor/tricks";
import { useRef, useState } from "preact/hooks";
import type { Bid, SpadesMove, SpadesTable } from "./wire";

const EVERY_BID = Array.from({ length: 14 }, (_, tricks) => tricks);

export function Bidding({ moves, choose }: DecisionProps<SpadesTable, SpadesMove>) {
  const bids = moves.filter((move) => move.type === "bid");
  if (bids.length > 0) return <BidPicker bids={bids} choose={choose} />;
  return (
    <>
      <p>Bid nil without seeing your cards, to win or lose 200?</p>
      <div class="actions">
        {moves
          .filter((move) => move.type === "blindNil")
          .map((move) => (
            <Button
              key={move.accept}
              kind={move.accept ? undefined : "primary"}
              onClick={() => choose(move)}
            >
              {move.accept ? "Bid blind nil" : "See my cards"}
            </Button>
          ))}
      </div>
    </>
  );
}

/** A bid is picked and then confirmed, since a slip of the thumb would cost the whole hand. */
function BidPicker({ bids, choose }: { bids: Bid[]; choose(bid: Bid): void }) {
  const [picked, setPicked] = useState<Bid>();
  const grid = useRef<HTMLDivElement>(null);
  const { jokers, minimumBid } = useRoom().info.options;
  const bidOf = (tricks: number) => bids.find((bid) => bid.tricks === tricks);

  useShortcuts(({ key, target }) => {
    if (/^\d$/.test(key)) {
      const teen = picked?.tricks === 1 ? bidOf(10 + Number(key)) : undefined;
      const typed = teen ?? bidOf(Number(key));
      setPicked(typed);
      // So that a screen reader names the bid, and Enter confirms it rather than press a button.
      if (typed) grid.current?.querySelectorAll("input")[typed.tricks]?.focus();
    }
    if (key === "Enter" && picked && !(target as Element).closest("button, a")) choose(picked);
  });

  const hint = bidOf(0)
    ? "How many tricks will you take?"
    : `Your side must bid ${minimumBid} or more`;
  return (
    <>
      {jokers === true && <p>Top trumps: big joker, little joker, 2♦, 2♠, A♠.</p>}
      <div ref={grid} class="bid-grid" role="radiogroup" aria-label={hint}>
        {EVERY_BID.map((tricks) => (
          <Choice
            key={tricks}
            group="bid"
            chosen={tricks === picked?.tricks}
            disabled={!bidOf(tricks)}
            onChoose={() => setPicked(bidOf(tricks))}
          >
            {tricks || "Nil"}
          </Choice>
        ))}
      </div>
      <Button kind="primary" disabled={!picked} onClick={() => picked && choose(picked)}>
        {picked ? `Bid ${picked.tricks || "nil"}` : hint}
      </Button>
    </>
  );
}
