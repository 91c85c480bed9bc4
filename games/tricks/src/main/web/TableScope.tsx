import { type StrayTrump, StrayTrumpContext } from "parlor/kit";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CardGame } from "./CardGame";
import { type Seating, SeatingContext } from "./seating";
import type { TrickTable } from "./wire";

const GameContext = createContext<unknown>(undefined);

interface TableScopeProps<Table extends TrickTable> {
  game: CardGame<Table>;
  seating: Seating;
  strayTrump?: StrayTrump;
  children: ComponentChildren;
}

/** What every part of a table, live or replayed, can ask about it. */
export function TableScope<Table extends TrickTable>(props: TableScopeProps<Table>) {
  const { game, seating, strayTrump, children } = props;
  return (
    <GameContext.Provider value={game}>
      <SeatingContext.Provider value={seating}>
        <StrayTrumpContext.Provider value={strayTrump}>{children}</StrayTrumpContext.Provider>
      </SeatingContext.Provider>
    </GameContext.Provider>
  );
}

/** The game that is played at the table around this component. */
export function useCardGame(): CardGame<TrickTable> {
  return useContext(GameContext) as CardGame<TrickTable>;
}
