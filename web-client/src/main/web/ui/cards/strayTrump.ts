import { createContext } from "preact";
import type { Card, Suit } from "./cards";

/** A card that is a trump although another suit is printed on it. */
export interface StrayTrump {
  card: Card;
  suit: Suit;
}

/** The one in the hand being shown, which is marked wherever its face is drawn. */
export const StrayTrumpContext = createContext<StrayTrump | undefined>(undefined);
