import { type StrayTrump, StrayTrumpContext } from "parlor/kit";
import type { ComponentChildren } from "preact";
import { type Seating, SeatingContext } from "./seating";

interface TableScopeProps {
  seating: Seating;
  strayTrump?: StrayTrump;
  children: ComponentChildren;
}

/** What every part of a table, live or replayed, can ask about it. */
export function TableScope({ seating, strayTrump, children }: TableScopeProps) {
  return (
    <SeatingContext.Provider value={seating}>
      <StrayTrumpContext.Provider value={strayTrump}>{children}</StrayTrumpContext.Provider>
    </SeatingContext.Provider>
  );
}
